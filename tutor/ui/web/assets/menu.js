// @ts-check
// The home screen and the record.

import { drawBlock } from "./blocks.js";
import { paint } from "./cards.js";
import { byId, element, icon } from "./elements.js";
import { dealForm, practiceForm, recordButtons, tableForm } from "./menu_forms.js";
import { redraw } from "./redraw.js";
import { say, words } from "./wording.js";

/** @import { Group, MenuRow, MenuScreen, Send } from "./protocol.js" */

const EMBLEM = "nNAa"; // the aces
const DOUBLE_TAP_MS = 700;

let lastEnding = -DOUBLE_TAP_MS;

/**
 * @param {MenuScreen} screen
 * @param {Send} send
 * @param {number} recordMegabytes
 */
export function showMenu(screen, send, recordMegabytes) {
  const { kind, title, groups, blocks, topics = {}, preferences = {}, link, home, nextLanguage } = screen;
  byId("menu").className = kind;
  byId("menu-title").textContent = title;
  byId("menu-home").hidden = link === home;
  byId("menu-home").setAttribute("href", `#${home}`);
  Object.assign(byId("language"), { textContent: nextLanguage.name, lang: nextLanguage.code });
  redraw(byId("emblem"), EMBLEM, () => [...EMBLEM].map(drawCard));
  /** @type {Record<string, () => HTMLElement[]>} */
  const forms = { play: () => [dealForm(preferences), tableForm()], practice: () => [practiceForm(topics)] };
  const draw = (/** @type {Group} */ group) => drawGroup(group, send, forms[group.name]?.());
  const wide = groups.filter(({ name }) => ["going", "course", "waiting"].includes(name));
  const figures = () =>
    element(
      "section",
      { class: "figures" },
      blocks?.map((block) => drawBlock(block)),
      recordButtons(send, recordMegabytes),
    );
  redraw(byId("groups"), [groups, blocks, preferences], () => [
    element("div", {}, wide.map(draw), blocks && figures()),
    element("div", {}, groups.filter((group) => !wide.includes(group)).map(draw)),
  ]);
}

/** @param {string} card */
function drawCard(card) {
  const node = element("div");
  paint(node, card);
  return node;
}

/**
 * @param {Group} group
 * @param {Send} send
 * @param {HTMLElement[]} [forms]
 */
function drawGroup({ name, heading, about, state, rows }, send, forms) {
  return element(
    "section",
    { class: name },
    heading && element("h2", {}, heading, state && element("small", {}, state)),
    about && element("p", { class: "quiet" }, about),
    rows.length > 0 &&
      element(
        "ul",
        {},
        rows.map((row) => drawRow(row, send)),
        forms?.map((form) => element("li", {}, form)),
      ),
  );
}

/**
 * @param {MenuRow} row
 * @param {Send} send
 */
function drawRow({ title, state, about, link, quiz, number = 0, done, suggested, game, restarts }, send) {
  const ending = (/** @type {"restart" | "give-up"} */ action) => {
    const { label } = words().actions[action];
    const onclick = (/** @type {Event} */ { timeStamp }) => {
      // The next row takes this one's place, and so would get the second tap of a double one.
      if (game && timeStamp - lastEnding > DOUBLE_TAP_MS) send({ do: action, game });
      lastEnding = timeStamp;
    };
    return element("button", { class: "chip", onclick, "aria-label": `${label}: ${title}` }, label);
  };
  const tick =
    done && element("span", { class: "badge done", role: "img", "aria-label": say("done") }, icon("done"));
  const badge = number > 0 && (tick || element("span", { class: "badge" }, String(number)));
  const name = element("b", {}, title, " ", state && element("small", {}, state));
  const asQuiz = { class: "chip", href: `#${quiz}`, "aria-label": `${title}: ${say("as-quiz")}` };
  return element(
    "li",
    { class: suggested ? "suggested" : undefined },
    element(
      "a",
      { href: `#${link}` },
      badge,
      element("span", {}, name, element("span", { class: "quiet" }, about)),
    ),
    quiz && element("a", asQuiz, say("quiz")),
    game && element("span", { class: "endings" }, restarts && ending("restart"), ending("give-up")),
  );
}
