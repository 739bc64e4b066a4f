// @ts-check
// Keeping in sight what matters beside the table, where a phone has room for a few lines only.

import { byId } from "./elements.js";
import { say } from "./wording.js";

const SLACK_PIXELS = 12;
const BUTTON_PIXELS = 32; // what "Read on" covers of the text

/** @param {boolean} wanted whether the list of moves takes the text's place */
export function showList(wanted) {
  byId("side").classList.toggle("listing", wanted);
  byId("progress").setAttribute("aria-expanded", String(wanted));
}

/**
 * Its end counts more than its start. Not scrollIntoView, which would also scroll a page that frames this one.
 * @param {Element} node in the text
 */
export function bringIntoSight(node) {
  showList(false);
  const [room, box] = [byId("text").getBoundingClientRect(), node.getBoundingClientRect()];
  const below = box.bottom + BUTTON_PIXELS - room.bottom;
  byId("text").scrollTop += Math.max(below, Math.min(0, box.top - room.top));
}

// Many systems hide their scroll bars, so a button says that the text goes on.
export function offerMore() {
  const text = byId("text");
  const left = text.scrollHeight - text.scrollTop - text.clientHeight;
  const unseen =
    byId("ask").getBoundingClientRect().bottom > text.getBoundingClientRect().bottom - BUTTON_PIXELS;
  byId("more").hidden = left <= SLACK_PIXELS;
  byId("read-on").textContent = byId("ask").firstChild && unseen ? say("read-to-question") : say("read-on");
}

export function watchText() {
  const text = byId("text");
  const observer = new ResizeObserver(offerMore);
  for (const node of [text, ...text.children]) observer.observe(node);
  text.onscroll = offerMore;
  byId("read-on").onclick = () => text.scrollBy({ top: text.clientHeight - BUTTON_PIXELS - SLACK_PIXELS });
}
