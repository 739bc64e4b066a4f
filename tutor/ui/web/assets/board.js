// Drawing a table. Lengths are in hundredths of a card's width; board.css turns them into pixels.

import { drawing, paint, pip } from "./cards.js";
import { FACE_DOWN, FIRST_COLUMN, FIRST_FOUNDATION, isNamed, STOCK, WASTE } from "./deck.js";
import { element, icon } from "./elements.js";
import { say, words } from "./wording.js";

export const BOARD_WIDTH = 820;
const CARD_HEIGHT = 140,
  MARGIN = 18,
  PITCH = 114,
  COLUMN_TOP = 226;
const DOWN_STEP = 13,
  UP_STEP = 40,
  FAN_STEP = 58;
const LEAST_DOWN_STEP = 5,
  LEAST_UP_STEP = 29;
const SLIDE_MS = 300;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export function pileOrigin(pile) {
  if (pile >= FIRST_COLUMN) return { x: MARGIN + PITCH * (pile - FIRST_COLUMN), y: COLUMN_TOP };
  return { x: MARGIN + PITCH * (pile < FIRST_FOUNDATION ? pile : pile + 1), y: MARGIN };
}

// The waste's fan takes up the gap beside it.
export function pileAt({ x, y }) {
  const across = Math.floor((x - MARGIN + (PITCH - 100) / 2) / PITCH);
  if (across < 0 || across > 6 || y < 0) return undefined;
  if (y > (MARGIN + CARD_HEIGHT + COLUMN_TOP) / 2) return FIRST_COLUMN + across;
  return across < FIRST_FOUNDATION ? across : across - 1;
}

// How far apart a column's face-down and open cards lie, so that it ends within the room if it can.
function stepsFor(down, covered, room) {
  const free = room - COLUMN_TOP - CARD_HEIGHT - MARGIN / 2;
  const share = Math.min(1, free / (DOWN_STEP * down + UP_STEP * covered));
  const upStep = Math.max(LEAST_UP_STEP, UP_STEP * share);
  return [Math.max(LEAST_DOWN_STEP, Math.min(DOWN_STEP, (free - upStep * covered) / (down || 1))), upStep];
}

// Each card with its place. `buried` cards lie right under another one.
function spotsOf({ piles, rules }, room) {
  return piles.flatMap((cards, pile) => {
    const { x, y } = pileOrigin(pile);
    const down = cards.lastIndexOf(FACE_DOWN) + 1;
    const firstShown = Math.max(0, cards.length - (pile === WASTE ? rules.draw : 1));
    const [downStep, upStep] = stepsFor(down, cards.length - down - 1, room);
    return [...cards].map((card, index) => {
      const spot = { card, pile, index, x, y };
      if (pile < FIRST_COLUMN) {
        return { ...spot, x: x + FAN_STEP * Math.max(0, index - firstShown), buried: index < firstShown };
      }
      return { ...spot, y: y + downStep * Math.min(index, down) + upStep * Math.max(0, index - down) };
    });
  });
}

export const heightOf = (table, room = Infinity) =>
  Math.max(COLUMN_TOP, ...spotsOf(table, room).map(({ y }) => y)) + CARD_HEIGHT + MARGIN / 2;

export function place(node, { x, y }) {
  node.style.setProperty("--x", x);
  node.style.setProperty("--y", y);
  return node;
}

export function pileName(pile) {
  if (pile >= FIRST_COLUMN) return say("column", { n: pile - FIRST_COLUMN + 1 });
  if (pile >= FIRST_FOUNDATION) return say("foundation", { suit: words().suits[pile - FIRST_FOUNDATION] });
  return say(pile === STOCK ? "stock" : "waste");
}

// What a screen reader says of a pile.
export function describePile(cards, pile, rules) {
  const down = cards.lastIndexOf(FACE_DOWN) + 1;
  const inSight =
    pile >= FIRST_COLUMN
      ? cards.slice(down)
      : cards.slice(down).slice(pile === WASTE ? -rules.draw : -1);
  const parts = [
    ...(down ? [say("face-down", { n: down })] : []),
    ...[...inSight].map((card) => words().cards[card]),
  ];
  return `${pileName(pile)}: ${parts.join(", ") || say("empty")}`;
}

function drawSlot(cards, pile, { piles, pass, rules }) {
  const slot = element("div", { class: "slot", role: "img", "aria-label": describePile(cards, pile, rules) });
  if (pile === STOCK && piles[WASTE] && pass !== rules.passes) slot.append(icon("redeal"));
  if (pile >= FIRST_COLUMN)
    slot.append(element("span", { class: "number" }, String(pile - FIRST_COLUMN + 1)));
  else if (pile >= FIRST_FOUNDATION) slot.innerHTML = drawing(pip(pile - FIRST_FOUNDATION, 50, 70, 2.2));
  else {
    const name = element("span", {}, `${pileName(pile)} `);
    slot.append(element("span", { class: "count" }, name, element("b", {}, String(cards.length))));
  }
  return place(slot, pileOrigin(pile));
}

const passOf = ({ pass, rules }) => say(rules.passes ? "pass-of" : "pass", { n: pass, ...rules });

// Hands each spot the node that should slide there: the same card, else the card that lay there and is now
// turned over, else any other. Taking the others from the top down makes the stock and the waste look right.
function handOver(before, after) {
  const free = new Set(before.toReversed());
  const likenesses = [
    (old, spot) => isNamed(spot.card) && old.card === spot.card,
    (old, spot) => old.pile === spot.pile && old.index === spot.index,
    () => true,
  ];
  for (const alike of likenesses) {
    for (const spot of after.filter(({ node }) => !node)) {
      const old = [...free].find((each) => alike(each, spot));
      if (free.delete(old)) Object.assign(spot, { node: old.node, old });
    }
  }
  for (const { node } of free) node.remove();
}

export class Board {
  constructor(root) {
    this.slots = element("div");
    this.cards = element("div", { "aria-hidden": "true" });
    this.arrows = element("div", { class: "arrows", "aria-hidden": "true" });
    this.spots = [];
    root.append(this.slots, this.cards, this.arrows);
  }

  show(table, marks, room = Infinity) {
    const { cards = {}, piles = {}, arrows = [] } = marks ?? {};
    const spots = spotsOf(table, room);
    handOver(this.spots, spots);
    this.slots.replaceChildren(
      ...table.piles.map((pile, number) => drawSlot(pile, number, table)),
      element("div", { class: "pass" }, passOf(table)),
    );
    for (const spot of spots) {
      spot.node ??= this.cards.appendChild(element("div"));
      if (spot.old?.card !== spot.card || this.words !== words()) paint(spot.node, spot.card);
      spot.node.classList.toggle("buried", Boolean(spot.buried));
      spot.node.dataset.mark = cards[spot.card] ?? "";
      place(spot.node, spot).style.setProperty("--z", spot.index + 1);
      if (spot.old && !calm.matches) this.animate(spot);
      delete spot.old;
    }
    this.spots = spots;
    this.words = words();
    this.arrows.replaceChildren(
      ...Object.entries(piles).map(([pile, mark]) => this.frame(Number(pile), mark)),
      ...arrows.map((arrow) => this.arrow(...arrow)),
    );
  }

  topOf(pile) {
    return this.spots.findLast((spot) => spot.pile === pile) ?? pileOrigin(pile);
  }

  frame(pile, mark) {
    const [origin, top] = [pileOrigin(pile), this.topOf(pile)];
    const node = place(element("div", { class: "frame", "data-mark": mark }), origin);
    node.style.setProperty("--wider", top.x - origin.x);
    node.style.setProperty("--taller", top.y - origin.y);
    return node;
  }

  // From the card to the pile; or, for a card that has just moved, from the pile that it left.
  arrow(card, source, target) {
    const spot = this.spots.find((each) => each.card === card);
    const [from, to] = spot.pile === source ? [spot, this.topOf(target)] : [this.topOf(source), spot];
    const covered = (end) => this.spots.some(({ pile, index }) => pile === end.pile && index > end.index);
    const [start, end] = [from, to].map((each) => ({ x: each.x + 68, y: each.y + (covered(each) ? 18 : 70) }));
    const node = place(element("div", { class: "arrow" }), start);
    node.style.setProperty("--length", Math.hypot(end.x - start.x, end.y - start.y));
    node.style.rotate = `${Math.atan2(end.y - start.y, end.x - start.x)}rad`;
    return node;
  }

  // The slide itself is a CSS transition. This lifts a travelling card above the others, and turns a new one.
  animate({ node, old, pile, index, card }) {
    if (old.pile !== pile) node.animate({ zIndex: [100 + index, 100 + index] }, SLIDE_MS);
    if (old.card !== card)
      node.animate({ transform: ["scaleX(0.1)", "none"] }, { duration: SLIDE_MS, easing: "ease-out" });
  }

  // The card and those that lie on it.
  runOf(card) {
    const first = this.spots.find((spot) => spot.card === card);
    return first ? this.spots.filter(({ pile, index }) => pile === first.pile && index >= first.index) : [];
  }

  // Carries a card to a pile that does not take it, and back.
  rebuff(card, pile) {
    const run = this.runOf(card);
    if (!run.length || run[0].buried || calm.matches) return;
    const top = this.spots.findLast((spot) => spot.pile === pile && pile >= FIRST_COLUMN);
    const goal = top ? { x: top.x, y: top.y + UP_STEP } : pileOrigin(pile);
    const there = `translate(${goal.x - run[0].x}%, ${(100 * (goal.y - run[0].y)) / CARD_HEIGHT}%)`;
    for (const { node, index } of run) {
      const frames = ["none", there, there, "none"].map((transform) => ({
        transform,
        zIndex: 100 + index,
        easing: "ease",
      }));
      node.animate(frames, 3 * SLIDE_MS);
    }
  }
}
