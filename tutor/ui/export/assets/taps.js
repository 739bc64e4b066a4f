// @ts-check
// What the reader means by a tap. A move is written as encoding.py writes it: "S", or a card and its place.

import { FACE_DOWN, FIRST_COLUMN, FIRST_FOUNDATION, STOCK, suitOf, WASTE } from "./deck.js";

/** @typedef {import("./hands.js").Touched} Touched */
/** @typedef {{play?: string, take?: Touched, doubt?: "nowhere" | "several"}} Meant `play` may be illegal. */

export const TARGETS = "F1234567";

/** @type {(card: string, target: string) => number} */
export const pileFor = (card, target) =>
  target === "F" ? FIRST_FOUNDATION + suitOf(card) : FIRST_COLUMN + Number(target) - 1;

/** @param {number} pile Any foundation stands for the card's own. The waste is "W", and takes nothing. */
export const targetAt = (pile) =>
  pile === WASTE ? "W" : pile < FIRST_COLUMN ? "F" : TARGETS[pile - FIRST_COLUMN + 1];

export class Taps {
  /**
   * @param {import("./deck.js").Table} table
   * @param {string[]} moves the legal ones, as far as the page knows them
   */
  constructor(table, moves) {
    this.piles = table.piles;
    this.moves = moves;
  }

  /**
   * @param {Touched | undefined} first what is taken up: a card, or an empty place
   * @param {Touched} [spot]
   * @returns {Meant}
   */
  meaning(first, spot) {
    if (!spot) return {};
    if (spot.pile === STOCK) return { play: "S" };
    const tapped = { pile: spot.pile, card: spot.card ?? this.#open(spot.pile).at(-1) };
    if (spot.pile === WASTE && tapped.card !== this.#open(WASTE).at(-1)) return { play: `${tapped.card}F` };
    if (!first) return spot.pile === WASTE && !tapped.card ? {} : { take: tapped };
    if (first.pile !== spot.pile) return this.#between(first, tapped);
    return spot.card && spot.card !== first.card ? { take: tapped } : this.#again(first, !spot.card);
  }

  /**
   * The legal move of that card, or else of the only other card of its run that has one.
   * @param {Touched} from
   * @param {string} target
   */
  moveTo({ pile, card }, target) {
    const found = this.movesFrom(pile).filter((move) => move[1] === target);
    return found.find((move) => move[0] === card) ?? (found.length === 1 ? found[0] : undefined);
  }

  /** @param {number} pile */
  movesFrom(pile) {
    return this.moves.filter((move) => move.length === 2 && this.piles[pile].includes(move[0]));
  }

  /** @param {number} pile */
  #open(pile) {
    return [...this.piles[pile]].filter((card) => card !== FACE_DOWN);
  }

  /** @type {(first: Touched, tapped: Touched) => Meant} */
  #between(first, tapped) {
    const [there, back] = [targetAt(tapped.pile), targetAt(first.pile)];
    const onto = this.moveTo(tapped, back);
    const fits = onto && (!first.card || pileFor(onto[0], back) === first.pile);
    const play = this.moveTo(first, there) ?? (fits ? onto : undefined);
    if (play) return { play };
    if (this.movesFrom(tapped.pile).some((move) => move[0] === tapped.card)) return { take: tapped };
    if (first.card && there !== "W") return { play: first.card + there };
    // The rule must be that of a refused move, and another suit's foundation may well take the card.
    return tapped.card && !onto ? { play: tapped.card + back } : {};
  }

  /**
   * @param {Touched} first
   * @param {boolean} wholePile a key cannot aim at one card of a run
   * @returns {Meant}
   */
  #again(first, wholePile) {
    if (!first.card) return {};
    const all = this.movesFrom(first.pile);
    const own = all.filter((move) => move[0] === first.card);
    const moves = own.length || !wholePile ? own : all;
    if (!moves.length) return { doubt: "nowhere" };
    const alike = moves.every(([card, target]) => !this.piles[pileFor(card, target)]);
    const play = moves.find((move) => move[1] === "F") ?? ((moves.length === 1 || alike) && moves[0]);
    return play ? { play } : { take: first, doubt: "several" };
  }
}
