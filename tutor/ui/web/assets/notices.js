// @ts-check
// What reaches the player beside any screen: a notice, a file, a text for the clipboard.

import { byId, element, icon } from "./elements.js";
import { say } from "./wording.js";

const MILLISECONDS_A_LETTER = 90;

export const clearNotices = () => byId("notices").replaceChildren();

/**
 * With a button, it stays until it is answered or closed.
 * @param {string} text
 * @param {string} [label] of the button
 * @param {() => void} [act]
 */
export function notify(text, label, act) {
  const close = { class: "tool", "aria-label": say("close"), onclick: () => notice.remove() };
  const onclick = () => {
    notice.remove();
    act?.();
  };
  const words = element("p", {}, text, label && element("button", { onclick }, label));
  const notice = element("div", {}, words, element("button", close, icon("close")));
  for (const older of [...byId("notices").children])
    if (older.textContent === notice.textContent) older.remove();
  byId("notices").append(notice);
  if (!label) setTimeout(() => notice.remove(), 4000 + MILLISECONDS_A_LETTER * text.length);
}

/** @param {{name: string, text: string}} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text It is shown in any case, since a page is not always allowed to copy. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(say("copied", { text }));
  } catch {
    notify(text);
  }
}
