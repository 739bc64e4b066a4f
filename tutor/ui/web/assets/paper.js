// @ts-check
// The printed form of a single file: the whole game as book.py sets it out.

import { drawProse } from "./blocks.js";
import { Board, heightOf } from "./board.js";
import { readTable } from "./deck.js";
import { byId, element } from "./elements.js";

/** @import { Rules } from "./deck.js" */
/** @import { Part } from "./protocol.js" */

/** @type {Record<string, string>} */
const HEADINGS = { section: "h2", subsection: "h3", title: "h1" };

/** @type {(parts: Part[], rules: Rules, lang: string) => void} */
export function drawChapter(parts, rules, lang) {
  const [title, ...rest] = parts.map((part) => drawPart(part, rules));
  byId("paper").lang = lang;
  byId("paper").replaceChildren(title, element("div", { class: "columns" }, rest));
}

/** @type {(part: Part, rules: Rules) => HTMLElement} */
function drawPart(part, rules) {
  if ("parts" in part)
    return element(
      "blockquote",
      {},
      part.parts.map((inner) => drawPart(inner, rules)),
    );
  if ("table" in part) {
    const [table, root] = [readTable(part.table, rules), element("div", { class: "board" })];
    root.style.setProperty("--height", String(heightOf(table)));
    new Board(root).show(table);
    return element("figure", {}, root, element("figcaption", {}, part.caption));
  }
  const { kind, lead, shows, text } = part;
  return element(
    HEADINGS[kind] ?? "p",
    { class: kind },
    lead && element("b", {}, drawProse(lead)),
    shows && element("i", {}, " (", drawProse(shows), ")"),
    lead && text && (kind === "move" ? " – " : " "),
    text && drawProse(text),
  );
}
