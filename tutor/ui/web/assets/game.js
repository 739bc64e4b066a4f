// @ts-check
// The game's screen: the table, its text, and the buttons under them.

import { drawBlock } from "./blocks.js";
import { WASTE } from "./deck.js";
import { byId, element } from "./elements.js";
import { drawKeypad } from "./keypad.js";
import { actionOf, keyName } from "./keys.js";
import { showMoves } from "./move_list.js";
import { copy, notify } from "./notices.js";
import { switchTheme } from "./preferences.js";
import { offerToReadOn, questionIsBelow, readOn, watchText } from "./read_on.js";
import { redraw } from "./redraw.js";
import { askForLine, showSheet } from "./sheet.js";
import { TableView } from "./table.js";
import { say, words } from "./wording.js";

/** @import { Block, GameScreen, Offer, Send } from "./protocol.js" */

const BACKWARDS = ["back", "piles"];
const CONFIRMING = ["did", "did-plan"];
const COACHING = ["hint", "not-allowed"]; // a real table gets its hints unasked
const NEVER_MAIN = ["seen", "winnable", "review", "save", "warn", "why", "rank", "fix", "var", "try"]; // unless the text calls for it
const ROOMY = matchMedia("(width >= 56rem) and (height >= 40rem)");

export class GameView {
  listsMoves = ROOMY.matches;
  /** @type {GameScreen | undefined} */
  #screen;
  #timer = 0;
  #pressedAt = ""; // the table when a finger or the mouse last went down

  /**
   * @param {Send} send
   * @param {() => void} switchLanguage
   */
  constructor(send, switchLanguage) {
    /** @type {Send} */
    this.send = (request) => {
      clearTimeout(this.#timer);
      send(request);
    };
    /** @type {Record<string, (screen: GameScreen, argument: string) => void>} The actions that are left to a front end. */
    this.own = {
      pick: (_, key) => this.table.press(key),
      try: (_, move) => {
        this.table.actOutRefusal(move);
        notify(say("tried"));
      },
      print: () => print(),
      type: () => askForLine("", this.send),
      line: ({ line }) => copy(line),
      share: ({ share }) => copy(new URL(`#${share}`, location.href).href),
      moves: () => this.#listMoves(!this.listsMoves),
      language: switchLanguage,
      theme: switchTheme,
      course: ({ home }) => location.assign(`#${home}`),
      help: (screen) => showSheet(screen, (action) => this.act(action)),
    };
    this.table = new TableView({
      play: (move) => this.send({ do: "play", move }),
      act: (action) => this.act(action),
      picked: (spot) => this.#showPart("taking", spot?.pile === WASTE ? (this.#screen?.taking ?? []) : []),
    });
    this.#listen();
  }

  /** @param {string} action */
  act(action, argument = "") {
    const typed = words().actions[action]?.typed;
    if (typed && !argument) askForLine(typed, this.send);
    else if (!(action in this.own)) this.send({ do: "act", action, argument });
    else if (this.#screen) this.own[action](this.#screen, argument);
  }

  leave() {
    clearTimeout(this.#timer);
    this.#screen = undefined;
  }

  /** @param {GameScreen} screen */
  show(screen) {
    this.leave();
    this.#screen = screen;
    byId("title").textContent = screen.title;
    byId("status").textContent = screen.status.join(" · ");
    byId("status").ariaExpanded = String(this.listsMoves);
    byId("status").hidden = !screen.status.length;
    byId("game-home").setAttribute("href", `#${screen.home}`);
    byId("game-home").hidden = screen.home === undefined;
    const { code, name } = screen.nextLanguage;
    Object.assign(byId("game-language"), {
      hidden: screen.home !== undefined,
      textContent: code.toUpperCase(),
      lang: code,
      ariaLabel: name,
    });
    byId("game").classList.toggle("asked", screen.asked);
    byId("game").classList.toggle("asking", Boolean(screen.keypad?.cards));
    byId("game").classList.toggle(
      "reviewing",
      Object.values(screen.parts)
        .flat()
        .some((block) => "chart" in block),
    );
    this.#showText(screen);
    this.table.show(screen);
    this.#showButtons(screen);
    drawKeypad(screen.keypad, this.send, () => this.act("type"));
    showMoves(screen.keypad ? null : screen.moves, (row) => this.#visit(row));
    offerToReadOn();
    byId("search").hidden = !screen.searching;
    byId("search-label").textContent = screen.searching;
    byId("search-share").removeAttribute("value");
    if (screen.pause) this.#timer = setTimeout(() => this.send({ do: "play-on" }), 1000 * screen.pause);
    if (screen.left) this.act(screen.left);
  }

  /** @param {number} share */
  progress(share) {
    byId("search-share").setAttribute("value", String(share));
  }

  /** @param {GameScreen} screen Only what has changed is drawn anew, and so read out. */
  #showText({ parts, pointed, tones }) {
    for (const [name, blocks] of Object.entries({ ...parts, spoken: pointed })) {
      if (this.#showPart(name, blocks)) byId("text").scrollTop = 0;
    }
    byId("part-notes").dataset.tone = tones.at(-1) ?? "";
  }

  /** @type {(name: string, blocks: Block[]) => boolean} Gives whether it has changed. */
  #showPart(name, blocks) {
    const id = `part-${name}`;
    const part = byId(id) ?? byId("parts").appendChild(element("div", { id, class: name }));
    const retry = (/** @type {number} */ move) => this.act("retry", String(move));
    return redraw(part, blocks, () => blocks.map((block) => drawBlock(block, retry)));
  }

  /** @param {GameScreen} screen Back, the hint and next keep their places. The most useful other one joins them. */
  #showButtons({ actions, offers, pause, switched, keypad }) {
    const named = (/** @type {string[]} */ ...names) => offers.find(({ action }) => names.includes(action));
    const others = offers.filter(({ action }) => ![...BACKWARDS, "next", ...COACHING].includes(action));
    const main =
      others.find(({ urged }) => urged) ?? others.find(({ action }) => !NEVER_MAIN.includes(action));
    const hint = keypad ? undefined : named(...COACHING);
    this.#offer(byId("back"), named(...BACKWARDS));
    this.#offer(byId("next"), named("next"));
    if (named("next")) byId("next").onclick = () => (questionIsBelow() ? readOn() : this.act("next"));
    this.#offer(byId("hint"), hint);
    this.#offer(byId("main"), main);
    // A page without a coach has room for the two ends.
    for (const [end, step] of [
      ["start", "back"],
      ["end", "next"],
    ]) {
      this.#offer(byId(end), named(step) && { action: end, argument: "", label: "", urged: false });
      byId(end).hidden = actions.includes("hint") || Boolean(keypad);
    }
    // At a real table it stays, or a double tap on it would confirm the next hint.
    const coaching = hint?.action ?? (!keypad && actions.includes("not-allowed") ? "not-allowed" : "");
    byId("hint").hidden = !coaching;
    byId("hint").textContent = words().actions[coaching || "hint"].label;
    byId("hint").dataset.action = coaching;
    byId("main").hidden = !(main || pause);
    byId("main").textContent = pause ? say("stop") : (main?.label ?? "");
    if (pause) byId("main").onclick = () => this.send({ do: "stop" });
    const leading = main?.urged || main?.action === "did" ? "main" : named("next") ? "next" : "";
    for (const id of ["main", "next"]) byId(id).classList.toggle("primary", id === leading);
    const rest = pause || keypad ? [] : others.filter((offer) => offer !== main);
    const chip = (/** @type {Offer} */ offer) =>
      this.#offer(element("button", { "aria-pressed": switched[offer.action] }, offer.label), offer);
    redraw(byId("offers"), [rest, switched], () => rest.map(chip));
  }

  /**
   * @param {HTMLElement} button
   * @param {Offer} [offer]
   */
  #offer(button, offer) {
    button.ariaDisabled = String(!offer && button.id !== "main");
    // The click that returns to this window also has it catch up, and must not confirm a hint not seen yet.
    const unseen = (/** @type {MouseEvent} */ { detail }) =>
      detail > 0 && CONFIRMING.includes(offer?.action ?? "") && this.#pressedAt !== this.#screen?.line;
    button.onclick = offer ? (event) => void (unseen(event) || this.act(offer.action, offer.argument)) : null;
    return button;
  }

  /** @param {boolean} wanted */
  #listMoves(wanted) {
    this.listsMoves = wanted;
    this.send({ do: "show" });
  }

  /** @param {number} row On a phone the list lies over the text, which is wanted now. */
  #visit(row) {
    this.listsMoves = ROOMY.matches;
    this.send({ do: "visit", row });
  }

  #listen() {
    watchText();
    byId("status").onclick = () => this.#listMoves(!this.listsMoves);
    byId("more").onclick = () => this.act("help");
    byId("cancel").onclick = () => this.send({ do: "stop" });
    byId("hide-moves").onclick = () => this.#listMoves(false);
    ROOMY.onchange = () => this.#listMoves(ROOMY.matches);
    byId("game").onpointerdown = () => {
      this.#pressedAt = this.#screen?.line ?? "";
    };
    // A button that kept the focus after a click would take the space bar, which draws.
    byId("game").onmousedown = (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    };
    addEventListener("keydown", (event) => {
      const key = keyName(event);
      if (key && this.#screen && this.#press(key, this.#screen)) event.preventDefault();
    });
    addEventListener("paste", ({ clipboardData }) => {
      if (this.#screen?.keypad && !document.querySelector("dialog[open]")) {
        this.send({ do: "type", line: clipboardData?.getData("text") ?? "" });
      }
    });
  }

  /**
   * @param {string} key
   * @param {GameScreen} screen
   * @returns {boolean} whether it meant something
   */
  #press(key, { actions, keypad, pause }) {
    const { picked } = this.table;
    // Without an engine, a capital letter means nothing else.
    const action =
      actionOf(key, keypad ? ["type", ...actions] : actions) ??
      (actions.includes("hint") ? undefined : actionOf(key.toLowerCase(), actions));
    if (key === "escape" && picked) this.table.touch();
    else if (key === "escape" || (pause && key === "space")) this.send({ do: "stop" });
    else if (key === "up" || key === "down") byId("text").scrollBy(0, key === "up" ? -60 : 60);
    else if (keypad && /^\w$/.test(key)) askForLine(key, this.send);
    else if (keypad?.cards && keypad.answers.length && key === "enter") {
      this.send({ do: "type", line: keypad.answers[0][1] });
    } else if (picked && key === "enter") this.table.touch(picked);
    else if (action) this.act(action, action === "pick" ? key.toLowerCase() : "");
    else return false;
    return true;
  }
}
