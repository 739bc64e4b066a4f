// @ts-check
// Many systems hide their scroll bars, so a button says that the text goes on.

import { byId } from "./elements.js";
import { say } from "./wording.js";

const SLACK_PIXELS = 12;
const BUTTON_PIXELS = 32; // what it covers of the text

export function questionIsBelow() {
  const question = document.querySelector(".asked .task");
  const foot = byId("text").getBoundingClientRect().bottom - BUTTON_PIXELS;
  return !byId("read-on").hidden && Boolean(question && question.getBoundingClientRect().top > foot);
}

export function readOn() {
  byId("text").scrollBy({ top: byId("text").clientHeight - BUTTON_PIXELS - SLACK_PIXELS });
}

export function offerToReadOn() {
  const [text, button] = [byId("text"), /** @type {HTMLElement} */ (byId("read-on").firstChild)];
  byId("read-on").hidden = text.scrollHeight - text.scrollTop - text.clientHeight <= SLACK_PIXELS;
  button.textContent = say(questionIsBelow() ? "read-to-question" : "read-on");
  button.onclick = readOn;
}

export function watchText() {
  new ResizeObserver(offerToReadOn).observe(byId("text"));
  byId("text").onscroll = offerToReadOn;
}
