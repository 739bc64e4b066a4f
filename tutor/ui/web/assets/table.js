// @ts-check
// The table of a game's screen, and playing on it.

import { FIRST_COLUMN, FIRST_FOUNDATION, isNamed, readTable, STOCK, WASTE } from "./deck.js";
import { byId } from "./elements.js";
import { Felt } from "./felt.js";
import { Hands } from "./hands.js";
import { moveTo, Picking, targetOf } from "./picking.js";

/** @import { Touched } from "./hands.js" */
/** @import { GameScreen } from "./protocol.js" */

/** @type {Record<string, number>} */
const PILE_KEYS = { w: WASTE, 0: WASTE, f: FIRST_FOUNDATION };

export class TableView {
  #felt = new Felt(byId("table"));
  /** @type {GameScreen | undefined} */
  #screen;
  /** @type {Picking | undefined} */
  #picking;

  /** @param {{play(move: string): void, act(action: string): void, picked(spot?: Touched): void}} listener */
  constructor(listener) {
    this.listener = listener;
    this.hands = new Hands(this.#felt, {
      tap: (spot) => this.touch(spot),
      drop: ({ card = "" }, pile) =>
        isNamed(card) && pile !== WASTE ? listener.play(moveTo(card, pile)) : this.touch(),
      swipe: (onwards) => listener.act(onwards ? "next" : "back"),
    });
  }

  get picked() {
    return this.#picking?.picked;
  }

  /** @param {GameScreen} screen A card stays in hand while the table stays as it is. */
  show(screen) {
    const picked = screen.table === this.#screen?.table ? this.picked : undefined;
    this.#screen = screen;
    this.#picking = Object.assign(
      new Picking(readTable(screen.table, screen.rules), screen.legal, screen.barred),
      {
        picked,
      },
    );
    this.#draw();
  }

  /** @param {string} key a column's number, or the letter of another pile */
  press(key) {
    this.touch({ pile: PILE_KEYS[key] ?? FIRST_COLUMN + Number(key) - 1 });
  }

  /** @param {Touched} [spot] Without one, the card in hand is put down. */
  touch(spot) {
    if (!this.#picking || this.#screen?.keypad) return this.#draw();
    if (!spot || spot.pile === STOCK) this.#picking.picked = undefined;
    const move = spot && spot.pile !== STOCK && this.#picking.touch(spot);
    this.#draw();
    if (spot?.pile === STOCK) this.listener.act("draw");
    else if (move) this.listener.play(move);
  }

  /** @param {string} move Its marks stay, for a card that is covered or may not be animated. */
  actOutRefusal(move) {
    const [pile, [lying]] = move === "draw" ? [STOCK, []] : [targetOf(move), this.#felt.board.runOf(move[0])];
    this.#draw({
      cards: lying && { [move[0]]: "picked" },
      piles: { ...(lying?.buried && { [lying.pile]: "picked" }), [pile]: "target" },
      arrows: lying && lying.pile !== pile ? [[move[0], lying.pile, pile]] : [],
    });
    if (lying) this.#felt.board.rebuff(move[0], pile);
  }

  /** @param {import("./deck.js").Marks} [marks] */
  #draw(marks) {
    if (!this.#screen) return;
    const table = readTable(this.#screen.table, this.#screen.rules);
    this.#felt.show(table, marks ?? (this.picked ? this.#picking?.marks : this.#screen.marks));
    this.hands.rest(table, this.picked?.pile);
    this.listener.picked(this.picked);
  }
}
