// @ts-check
// A page's own words in the reader's language, as encoding.py writes them.

import { colourOf, isNamed, rankOf, suitOf } from "./deck.js";
import { element } from "./elements.js";

/** @typedef {Record<string, any>} Words */

/** @type {Words} */
let presentWords = {};

export const words = () => presentWords;

/** @param {Words} chosen */
export function useWords(chosen) {
  presentWords = chosen;
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = say(String(node.getAttribute("data-word")));
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    const label = say(String(node.getAttribute("data-label")));
    node.setAttribute("aria-label", label);
    if (node instanceof HTMLButtonElement) node.title = label;
  }
}

/**
 * A catalogue's template as a list of strings and of whatever the facts are: `{name}`, `{n:card|cards}`.
 * @type {(template: string, facts: Words) => (string | Node)[]}
 */
export const fill = (template, facts) =>
  template.split(/\{(.*?)\}/).flatMap((part, index) => {
    if (index % 2 === 0) return part;
    const [name, forms] = part.split(":");
    const fact = forms ? forms.split("|")[words().plurals[facts[name]]] : facts[name];
    return typeof fact === "number" ? String(fact) : fact;
  });

/** @param {string} key */
export const phrase = (key, facts = {}) => fill(words()[key], facts);
/** @param {string} key */
export const say = (key, facts = {}) => phrase(key, facts).join("");

/**
 * A card in a text.
 * @param {string} card
 * @param {string} [spelling]
 */
export function mention(card, spelling = words().ranks[rankOf(card) - 1] + "♣♦♥♠"[suitOf(card)]) {
  if (!isNamed(card)) return words().cards[card];
  const attributes = { class: `mention ${colourOf(card)}`, role: "img", "data-card": card };
  // The variation selector keeps phones from drawing the suit as an emoji.
  const text = spelling.replace(/([♣♦♥♠])(?:\ufe0e|\ufe0f)?/, "$1\ufe0e");
  return element("span", { ...attributes, "aria-label": words().cards[card] }, text);
}
