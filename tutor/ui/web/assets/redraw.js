// @ts-check
// Drawing a part of the page only if it has changed, and without losing the keyboard's place in it.

import { words } from "./wording.js";

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

const controlsIn = (/** @type {Element} */ part) => [...part.querySelectorAll("a, button")];

/**
 * @param {HTMLElement} part
 * @param {unknown} data all that the drawing depends on, but for the language
 * @param {() => Node[]} draw
 * @returns {boolean} whether it had changed
 */
export function redraw(part, data, draw) {
  const text = JSON.stringify([words().lang, data]);
  if (drawnFrom.get(part) === text) return false;
  const focus = controlsIn(part).indexOf(/** @type {Element} */ (document.activeElement));
  drawnFrom.set(part, text);
  part.replaceChildren(...draw());
  const successor =
    focus >= 0 && (controlsIn(part)[focus] ?? controlsIn(part)[0] ?? part.closest("[tabindex]"));
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  return true;
}
