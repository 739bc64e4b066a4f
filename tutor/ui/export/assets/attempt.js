// @ts-check
// How the reader has fared with the questions, and what follows: where they may go, and what they may see.

/**
 * @typedef {object} Stop
 * @property {number} place in the list of stops, in which each comes after the one before it
 * @property {number} n
 * @property {Stop} [previous]
 * @property {Stop} [next]
 * @property {Stop} [replaces]
 * @property {string} [shows]
 * @property {{answers: Record<string, {verdict: string, stop?: number}>}} [question]
 */
/** @typedef {"found" | "shown"} Result */
/** @typedef {{results: [number, Result][], retry?: number}} Kept */

// How much of a stop may be told. An outline is a heading that names no card.
export const [NOTHING, OUTLINE, ALL] = [0, 1, 2];

/** @param {Stop | undefined} stop */
function pathTo(stop) {
  const path = [];
  for (; stop; stop = stop.previous) path.push(stop);
  return path.reverse();
}

/**
 * Whether the stop is a wrong answer to the question, or in the variation that such an answer starts.
 * @type {(asked: Stop, stop: Stop) => boolean}
 */
function leadsAstray(asked, stop) {
  const first = pathTo(stop).find(({ previous }) => previous === asked);
  if (!first || (first === asked.next && first !== stop)) return false;
  const answers = Object.values(asked.question?.answers ?? {});
  return !answers.some((answer) => answer.stop === first.place && answer.verdict !== "refutation");
}

export class Attempt {
  /** @type {Map<Stop, Result>} by the stop that asks */
  #results = new Map();
  /** @type {Stop | undefined} the stop with the question, while the reader follows a wrong answer's line */
  retryAt;

  /** @param {{stops: Stop[], puzzle: boolean, known: string}} game */
  constructor(game) {
    this.game = game;
  }

  /**
   * @param {Stop} stop
   * @param {string} [verdict]
   */
  arrive(stop, verdict) {
    const asked = stop.previous;
    if (verdict === "refutation") this.retryAt = asked;
    else if (this.retryAt && !leadsAstray(this.retryAt, stop)) this.retryAt = undefined;
    if (asked && this.#isOpen(asked) && (verdict === "right" || verdict === "accepted")) {
      this.#results.set(asked, "found");
    }
    for (const passed of this.#openBefore(this.retryAt ?? stop)) this.#results.set(passed, "shown");
  }

  /**
   * The question of a puzzle that must be answered before the reader may go to the stop.
   * @param {Stop} stop
   */
  obstacle(stop) {
    const astray = this.retryAt && leadsAstray(this.retryAt, stop);
    return this.game.puzzle && !astray ? this.#openBefore(stop)[0] : undefined;
  }

  get solved() {
    return this.game.stops.every(
      (stop) => !stop.question || stop.replaces || this.#results.get(stop) === "found",
    );
  }

  /** @returns {Kept} */
  keep() {
    return {
      results: [...this.#results].map(([stop, how]) => [stop.place, how]),
      retry: this.retryAt?.place,
    };
  }

  /**
   * After a reload. A bare link into a wrong answer's variation counts as having given that answer.
   * @param {Stop} stop
   * @param {Kept | null} kept
   */
  resume(stop, kept) {
    const { stops } = this.game;
    for (const [place, how] of kept?.results ?? []) if (stops[place]) this.#results.set(stops[place], how);
    this.retryAt = kept
      ? stops[kept.retry ?? -1]
      : this.#openBefore(stop).find((asked) => asked.next !== stop && leadsAstray(asked, stop));
  }

  /**
   * For each stop, what `Activity.may_show` allows in the terminal. A puzzle is a quiz there.
   * @param {Stop} here
   */
  disclosure(here) {
    const path = new Set(pathTo(here));
    const known = new Set(this.game.known + [...path].map(({ shows }) => shows ?? "").join(""));
    const reached = (this.retryAt ?? here).n;
    /** @param {Stop} stop */
    const beyond = (stop) => {
      const asks = stop.question && !(stop.n < reached && (path.has(stop) || !stop.replaces));
      if (asks && this.game.puzzle && this.#isOpen(stop)) return NOTHING;
      return asks || [...(stop.shows ?? "")].some((card) => !known.has(card)) ? OUTLINE : ALL;
    };
    /** @type {number[]} */
    const levels = [];
    for (const stop of this.game.stops) {
      const before = stop.previous;
      levels.push(!before || path.has(stop) ? ALL : Math.min(levels[before.place], beyond(before)));
    }
    return levels;
  }

  /** @param {Stop} stop */
  #isOpen(stop) {
    return Boolean(stop.question) && !this.#results.has(stop);
  }

  /** @param {Stop} stop */
  #openBefore(stop) {
    return pathTo(stop.previous).filter((each) => this.#isOpen(each));
  }
}
