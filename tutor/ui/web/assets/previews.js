// @ts-check
// Answers from the screens that previews.py has made, for as long as there is no engine.

import { done, read } from "./remembered.js";
import { say } from "./wording.js";

/** @import { GameScreen, Listener, MenuScreen, Preferences, PageRequest, Site } from "./protocol.js" */

export class Previews {
  #link = "";
  #lang = "en";
  #place = 0;
  #failed = false;
  /** @type {GameScreen[] | undefined} */
  #screens;
  /** @type {Promise<unknown>} */
  #answered = Promise.resolve();

  /**
   * @param {Site} site
   * @param {Listener} listener
   */
  constructor(site, listener) {
    this.site = site;
    this.listener = listener;
  }

  get aside() {
    return Boolean(this.#screens?.[this.#place].aside);
  }

  /** @param {PageRequest & Preferences} request */
  answer(request) {
    this.#answered = this.#answered.then(() => this.#take(request));
    return this.#answered;
  }

  giveUp() {
    this.#failed = true;
    this.listener.trouble("no-engine");
    this.#answered = this.#answered.then(() => this.#show());
  }

  /** @param {PageRequest & Preferences} request */
  async #take(request) {
    this.#lang = request.languages.find((lang) => lang in this.site.homes) ?? "en";
    if (request.do === "open") this.#link = request.link;
    if (request.do === "open" || request.do === "show") await this.#fetchLesson(request.do === "open");
    else if (request.do === "act") this.#step(request.action, request.argument);
    else if (request.do !== "stop") this.listener.trouble(this.#excuse);
    this.#show();
  }

  /** @param {boolean} anew */
  async #fetchLesson(anew) {
    const link = new URLSearchParams(this.#link);
    const lesson = ["quiz", "course", "then", "game", "retry"].some((name) => link.has(name))
      ? ""
      : (link.get("lesson") ?? "");
    const file = this.site.lessons[lesson.normalize()]?.[this.#lang];
    const response = file ? await fetch(file).catch(() => {}) : undefined;
    this.#screens = response?.ok ? await response.json() : undefined;
    const at = Number(link.get("at"));
    if (anew) this.#place = this.#screens?.[at] && !this.#screens[at].aside ? at : 0;
  }

  /**
   * @param {string} action
   * @param {string} argument
   */
  #step(action, argument) {
    const offers = this.#screens?.[this.#place].offers ?? [];
    const offer = offers.find((each) => each.action === action && (!argument || each.argument === argument));
    if (offer?.leads === undefined || !this.#screens) return;
    this.#place = offer.leads;
    const { link, ticks } = this.#screens[this.#place];
    this.#link = link;
    if (ticks) read.keys = [...read.keys, ticks];
  }

  get #excuse() {
    return this.#failed ? "no-engine" : "loading";
  }

  // It keeps the link that was asked for, by which the engine will know where to go on.
  #show() {
    const home = this.site.homes[this.#lang];
    const waiting = { ...home, groups: [{ name: "waiting", about: say(this.#excuse), rows: [] }] };
    const screen = this.#screens?.[this.#place] ?? (this.#link ? waiting : withTicks(home));
    this.listener.show({ ...screen, link: this.#link });
  }
}

/** @type {(home: MenuScreen) => MenuScreen} */
function withTicks(home) {
  const ticked = new Set([...done.keys, ...read.keys]);
  const groups = home.groups.map((group) => {
    if (group.name !== "course") return group;
    const next = group.rows.find((row) => !ticked.has(row.key ?? ""));
    const rows = group.rows.map((row) => ({
      ...row,
      done: ticked.has(row.key ?? ""),
      suggested: row === next,
    }));
    const state = say("course-done", { done: rows.filter((row) => row.done).length, n: rows.length });
    return { ...group, rows, state };
  });
  return { ...home, groups };
}
