// @ts-check
// The list of moves. A click on one goes there.

import { drawProse } from "./blocks.js";
import { byId, element } from "./elements.js";
import { redraw } from "./redraw.js";

/** @import { MoveRow } from "./protocol.js" */

/**
 * @param {MoveRow[] | null | undefined} rows
 * @param {(row: number) => void} visit
 */
export function showMoves(rows, visit) {
  const list = byId("move-rows");
  byId("moves").hidden = !rows;
  if (!rows || !redraw(list, rows, () => rows.map((row) => drawRow(row, visit)))) return;
  const current = list.querySelector("[aria-current]");
  list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 : 0;
}

/**
 * Only the present move is in the tab order. The arrow keys go to the others.
 * @param {MoveRow} row
 * @param {(row: number) => void} visit
 */
function drawRow({ row, text, depth, is_section, current, mark, remark }, visit) {
  const attributes = {
    "aria-current": current ? "step" : undefined,
    "data-mark": mark,
    tabindex: current ? 0 : -1,
    title: remark || undefined,
    onclick: () => visit(row),
  };
  const kind = is_section ? "section" : depth ? "aside" : undefined;
  const item = element("li", { class: kind }, element("button", attributes, drawProse(text)));
  item.style.setProperty("--depth", String(depth));
  return item;
}
