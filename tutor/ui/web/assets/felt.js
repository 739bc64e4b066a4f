// @ts-check
// The board in the room that the page gives it. Long columns close up before the cards get any smaller.

import { BOARD_WIDTH, Board, heightOf } from "./board.js";

const LEAST_HEIGHT = 520;
const HEIGHT_STEP = 80; // so that the text below seldom moves

export class Felt {
  /** @type {[import("./deck.js").Table, import("./deck.js").Marks] | undefined} */
  #shown;

  /** @param {HTMLElement} frame on the stage, with the board as its first child */
  constructor(frame) {
    this.frame = frame;
    this.root = /** @type {HTMLElement} */ (frame.firstElementChild);
    this.board = new Board(this.root);
    new ResizeObserver(() => this.#shown && this.show(...this.#shown)).observe(frame);
  }

  /**
   * @param {import("./deck.js").Table} table
   * @param {import("./deck.js").Marks} marks
   */
  show(table, marks = {}) {
    this.#shown = [table, marks];
    const steps = Math.max(0, Math.ceil((heightOf(table) - LEAST_HEIGHT) / HEIGHT_STEP));
    const wanted = (LEAST_HEIGHT + HEIGHT_STEP * steps) / BOARD_WIDTH;
    this.frame.parentElement?.style.setProperty("--wanted", `${100 * wanted}vw`);
    const { clientWidth, clientHeight } = this.frame;
    const room = Math.max(LEAST_HEIGHT, (BOARD_WIDTH * clientHeight) / clientWidth || 0);
    this.root.style.setProperty("--height", String(Math.max(room, heightOf(table, room))));
    this.board.show(table, marks, room);
  }
}
