// @ts-check
// The dialogs of a game: all that can be done in it, which is the help too, and a line to type.

import { byId, element } from "./elements.js";
import { actionOf } from "./keys.js";
import { say, words } from "./wording.js";

/** @import { GameScreen, Send } from "./protocol.js" */

const BY_TOUCH = ["move", "pick", "answer", "name", "help", "try"];
const ALWAYS = ["share", "language", "theme"];

const dialog = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * @param {GameScreen} screen
 * @param {(action: string) => void} act
 */
export function showSheet({ actions, offers, switched, nextLanguage, home }, act) {
  /** @type {Record<string, object>} */
  const ours = {
    share: { label: say("share"), help: say("share-help"), shownKeys: {} },
    print: { label: say("print"), help: "", shownKeys: {} },
    language: { label: nextLanguage.name, help: say("language") },
  };
  const drawAction = (/** @type {string} */ name) => {
    const { label, help, shownKeys } = { ...words().actions[name], ...ours[name] };
    const onclick = () => {
      dialog("sheet").close();
      act(name);
    };
    const keys = Object.entries(shownKeys)
      .filter(([key]) => actionOf(key, actions) === name)
      .map(([, shown]) => element("kbd", {}, shown));
    const parts = [element("b", {}, label), element("span", {}, keys), element("small", {}, help)];
    return element("button", { onclick, "data-action": name, "aria-pressed": switched[name] }, parts);
  };
  const listed = new Set([
    ...offers.map(({ action }) => action),
    ...actions,
    ...ALWAYS,
    home === undefined ? "print" : "course",
  ]);
  byId("sheet-actions").replaceChildren(
    ...[...listed].filter((name) => !BY_TOUCH.includes(name)).map(drawAction),
  );
  dialog("sheet").onclick = ({ target }) => target === dialog("sheet") && dialog("sheet").close();
  dialog("sheet").showModal();
}

/**
 * @param {string} start
 * @param {Send} send
 */
export function askForLine(start, send) {
  const input = /** @type {HTMLInputElement} */ (byId("line"));
  input.value = start;
  byId("prompt-form").onsubmit = () => void (input.value.trim() && send({ do: "type", line: input.value }));
  byId("prompt-cancel").onclick = () => dialog("prompt").close();
  dialog("prompt").showModal();
}
