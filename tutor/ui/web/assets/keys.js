// @ts-check
// Keys, by the names that the table of actions gives them.

import { words } from "./wording.js";

/** @type {Record<string, string>} */
const NAMES = { " ": "space", ":": "colon", "/": "slash", "?": "question_mark" };

/** @param {KeyboardEvent} event Gives nothing for a key that is the browser's, a dialog's or a focused control's. */
export function keyName({ key, altKey, ctrlKey, metaKey, target }) {
  const onControl = target instanceof Element && target.matches("a, button");
  if (altKey || document.querySelector("dialog[open]") || (onControl && [" ", "Enter"].includes(key)))
    return "";
  const name = NAMES[key] ?? (key.length > 1 ? key.replace("Arrow", "").toLowerCase() : key);
  return ctrlKey || metaKey ? `ctrl+${name}` : name;
}

/** @type {(key: string, actions: string[]) => string | undefined} */
export const actionOf = (key, actions) => actions.find((name) => words().actions[name].keys.includes(key));
