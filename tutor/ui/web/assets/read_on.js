// @ts-check
// Many systems hide their scroll bars, so a button says that the text goes on.

import { byId } from "./elements.js";
import { say } from "./wording.js";

const SLACK_PIXELS = 12;
const BUTTON_PIXELS = 32; // what it covers of the text

export function offerToReadOn() {
  const [text, question] = [byId("text"), document.querySelector(".asked .task")];
  const foot = text.getBoundingClientRect().bottom - BUTTON_PIXELS;
  const button = /** @type {HTMLElement} */ (byId("read-on").firstChild);
  byId("read-on").hidden = text.scrollHeight - text.scrollTop - text.clientHeight <= SLACK_PIXELS;
  button.textContent = say(
    question && question.getBoundingClientRect().top > foot ? "read-to-question" : "read-on",
  );
  button.onclick = () => text.scrollBy({ top: text.clientHeight - BUTTON_PIXELS - SLACK_PIXELS });
}

export function watchText() {
  new ResizeObserver(offerToReadOn).observe(byId("text"));
  byId("text").onscroll = offerToReadOn;
}
