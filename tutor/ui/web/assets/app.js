// @ts-check
// The page: it passes what the player does to an engine, and draws the screens that come back.

import { byId } from "./elements.js";
import { GameView } from "./game.js";
import { showMenu } from "./menu.js";
import { clearNotices, download, notify } from "./notices.js";
import { prefer, preference, restoreTheme, switchTheme } from "./preferences.js";
import { ServerEngine } from "./server_engine.js";
import { SiteEngine } from "./site_engine.js";
import { say, useWords, words } from "./wording.js";

/** @import { Listener, Screen, Send, Site } from "./protocol.js" */

/** @type {{words: Record<string, object>, site: Site | null, recordMegabytes: number}} */
const setup = JSON.parse(byId("setup").textContent);

const asked = new URLSearchParams(location.search).get("lang");
let languages = [asked, preference("language"), ...navigator.languages].flatMap(
  (tag) => tag?.slice(0, 2) || [],
);
/** @type {Screen | undefined} */
let shown;
let turn = 0;
let arriving = false;
let addressTimer = 0;
let addressChanged = 0;

/** @type {Send} */
const send = (request) => {
  document.body.dataset.engine = "busy";
  engine.send({ ...request, languages, moves: game.listsMoves, turn: ++turn });
};

function openAddress() {
  clearTimeout(addressTimer);
  send({ do: "open", link: location.hash.slice(1) });
}

function switchLanguage() {
  if (!shown) return;
  prefer("language", shown.nextLanguage.code);
  languages = [shown.nextLanguage.code, ...languages];
  send({ do: "show" });
}

/** @param {string} lang */
function speak(lang) {
  document.documentElement.lang = lang;
  if (words() !== setup.words[lang]) useWords(setup.words[lang]);
}

/** @param {Screen} screen */
function show(screen) {
  shown = screen;
  speak(screen.lang);
  document.title = screen.title;
  byId("game").hidden = screen.kind !== "game";
  byId("menu").hidden = screen.kind === "game";
  if (screen.kind === "game") game.show(screen);
  else {
    game.leave();
    showMenu(screen, send, setup.recordMegabytes);
  }
  for (const notice of screen.notices ?? []) notify(notice);
  if (screen.foreign) notify(say("foreign"), say("load-anyway"), () => send({ do: "load-anyway" }));
  if (screen.download) download(screen.download);
  if ((screen.turn ?? turn) === turn) settleOn(screen);
}

/** @param {Screen} screen It answers all that was asked. */
function settleOn(screen) {
  if (arriving) {
    scrollTo(0, 0);
    byId(screen.kind === "game" ? "title" : "menu-title").focus();
  }
  arriving = false;
  showAddress(screen.link);
  const goesOn = screen.kind === "game" && (screen.searching !== null || screen.pause);
  if (screen.turn && !goesOn) document.body.dataset.engine = "idle";
}

/** @param {string} link Browsers limit how often the address may change, and a held key would pass that. */
function showAddress(link) {
  const wait = addressChanged + 120 - performance.now();
  clearTimeout(addressTimer);
  if (link === location.hash.slice(1) && !location.search) return;
  if (wait > 0) addressTimer = setTimeout(showAddress, wait, link);
  else {
    history.replaceState(null, "", location.pathname + (link && `#${link}`));
    addressChanged = performance.now();
  }
}

/** @type {Listener} */
const listener = {
  ready(unsent) {
    clearNotices();
    send({ do: "open", link: arriving || !shown ? location.hash.slice(1) : shown.link });
    if (unsent) send(unsent);
  },
  show,
  progress: (share) => game.progress(share),
  trouble: (key) => notify(say(key)),
};

byId("not-started").remove();
restoreTheme();
if (asked) prefer("language", asked);
speak(languages.find((lang) => lang in setup.words) ?? "en");
const game = new GameView(send, switchLanguage);
const engine = setup.site ? new SiteEngine(setup.site, listener) : new ServerEngine(listener);
byId("language").onclick = switchLanguage;
byId("theme").onclick = switchTheme;
addEventListener("hashchange", () => {
  arriving = true;
  clearNotices();
  openAddress();
});
// Another window may have played on meanwhile.
addEventListener("focus", () => document.body.dataset.engine === "idle" && send({ do: "show" }));
if (setup.site) openAddress();
