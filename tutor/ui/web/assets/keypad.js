// @ts-check
// Tapping in the cards of a table that stands elsewhere. The engine says which keys fit.

import { CARD_CODES } from "./deck.js";
import { byId, element } from "./elements.js";
import { redraw } from "./redraw.js";
import { mention, say } from "./wording.js";

/** @import { Keypad, Send } from "./protocol.js" */

/**
 * @param {Keypad | null} keypad
 * @param {Send} send
 * @param {() => void} type
 */
export function drawKeypad(keypad, send, type) {
  byId("keypad").hidden = !keypad;
  if (!keypad) return;
  const { answers, cards, chosen, counts, count } = keypad;
  /** @type {(key: string | number, fits: boolean, pressed: boolean, label: Node | string) => HTMLElement} */
  const drawKey = (key, fits, pressed, label) => {
    const onclick = () => send({ do: "tap-key", key });
    return element("button", { "aria-disabled": !fits, "aria-pressed": pressed, onclick }, label);
  };
  const drawAnswer = (/** @type {string[]} */ [label, line]) =>
    element(
      "button",
      { class: cards ? "primary" : undefined, onclick: () => send({ do: "type", line }) },
      label,
    );
  const row = (/** @type {string} */ kind, /** @type {HTMLElement[]} */ keys, label = "") =>
    keys.length ? [element("div", { class: kind }, label && element("span", {}, label), keys)] : [];
  const deck = cards ? [...CARD_CODES] : [];
  redraw(byId("keypad"), keypad, () => [
    ...row(
      "counts",
      counts.map((n) => drawKey(n, true, n === count, String(n))),
      say("face-down-count"),
    ),
    ...row(
      "deck",
      deck.map((card) => drawKey(card, cards.includes(card), chosen.includes(card), mention(card))),
    ),
    ...row("answers", [
      ...answers.map(drawAnswer),
      element("button", { class: "typing", onclick: type }, say("type")),
    ]),
  ]);
}
