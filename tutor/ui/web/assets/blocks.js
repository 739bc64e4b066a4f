// @ts-check
// The presenter's paragraphs and charts.

import { element } from "./elements.js";
import { mention, say } from "./wording.js";

/** @import { Block, Chart, Prose, Shares } from "./protocol.js" */

/** @param {Prose} runs */
export const drawProse = (runs) =>
  runs.map((run, index) => (index % 2 ? mention(run[0], run.slice(1)) : run));

/**
 * @param {Block} block
 * @param {(move: number) => void} [chosen] hears of a click on a chart's mark
 */
export function drawBlock(block, chosen) {
  if ("chart" in block) return drawChart(block.chart, chosen);
  if ("shares" in block) return drawShares(block.shares);
  return element(
    "p",
    {},
    block.runs.map(([role, text]) => element("span", { class: role }, drawProse(text))),
  );
}

/** @type {(node: HTMLElement, shares: Record<string, number>) => HTMLElement} */
const scaled = (node, shares) => {
  for (const [name, share] of Object.entries(shares)) node.style.setProperty(`--${name}`, `${100 * share}%`);
  return node;
};

/**
 * @param {Chart} chart
 * @param {(move: number) => void} [chosen]
 */
function drawChart({ title, chances, marked, top, first, unit }, chosen) {
  const figure = (/** @type {number} */ chance) => `${Math.round(100 * chance)}${unit}`;
  const known = chances.filter((chance) => chance !== null);
  const spoken = say("chart", { first: figure(known[0]), last: figure(known[known.length - 1]) });
  const bars = chances.map((chance, index) => {
    const about = chance === null ? undefined : `${first + index}: ${figure(chance)}`;
    return scaled(element("i", { title: about }), { high: (chance ?? 0) / top });
  });
  const marks = marked.map((index) => {
    const label = say("try-again", { n: first + index });
    const mark = element("button", {
      "aria-label": label,
      title: label,
      onclick: () => chosen?.(first + index),
    });
    return scaled(mark, { along: (index + 0.5) / chances.length, high: (chances[index] ?? 0) / top });
  });
  const ends = (/** @type {string} */ kind, /** @type {string[]} */ ...labels) =>
    element(
      "div",
      { class: kind, "aria-hidden": true },
      labels.map((label) => element("span", {}, label)),
    );
  return element(
    "figure",
    { class: "chart" },
    element("figcaption", {}, title),
    ends("scale", figure(top), figure(0)),
    element("div", { class: "plot" }, element("div", { role: "img", "aria-label": spoken }, bars), marks),
    ends("axis", String(first), String(first + chances.length - 1)),
  );
}

/** @param {Shares} shares */
function drawShares({ title, rows }) {
  const drawn = rows.flatMap(({ label, share, figure }) => [
    element("span", {}, label),
    element("span", { class: "quiet" }, figure),
    scaled(element("i"), { along: share }),
  ]);
  return element("figure", { class: "shares" }, element("figcaption", {}, title), drawn);
}
