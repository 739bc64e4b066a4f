// @ts-check
// The start of the page where it is one exported file. single_file.py inlines this with all that it imports.

import { browserLanguages, send, start, useLanguage } from "./app.js";
import { Drawn } from "./drawn.js";
import { byId } from "./elements.js";
import { drawChapter } from "./paper.js";
import { preference } from "./preferences.js";

/** @import { Listener, PageRequest, Preferences } from "./protocol.js" */

const { language, opensIn, rules, packed, chapters } = JSON.parse(byId("setup").textContent);
const bytes = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
const [lesson, pageWords] = await new Response(
  bytes.stream().pipeThrough(new DecompressionStream("gzip")),
).json();

const drawn = new Drawn(lesson);
const hasLanguage = (/** @type {string} */ lang) => Object.hasOwn(chapters, lang);
const usual = browserLanguages.find((lang) => opensIn.includes(lang)) ?? language;
const preferred = () => [preference("language")].find(hasLanguage) ?? usual;
let reading = preferred();

/** @param {string} link The history remembers what a link does not say: a wrong answer's line, a spoilt puzzle. */
function openLink(link) {
  const [place, kept] = [link.split("/")[0], history.state];
  const node = lesson.links.indexOf(place);
  drawn.take({ do: "show" });
  const { nodes } = drawn.lesson; // the last one of a stop is that of a wrong answer's line, if it is in one
  if (nodes[kept?.at]?.stop === node) Object.assign(drawn, { at: kept.at, spoilt: kept.spoilt });
  else if (place.startsWith("v") && node > 0) drawn.jump(nodes.findLastIndex(({ stop }) => stop === node));
  else drawn.jump(Math.max(0, node));
  if (place && node < 0) drawn.tell("no-such-move");
}

/** @type {(listener: Listener) => {send(request: PageRequest & Preferences): void}} */
const answerFromFile = (listener) => ({
  send(request) {
    reading = request.languages[0];
    if (request.do === "open") openLink(request.link);
    else if (request.do !== "show" && !drawn.take(request)) drawn.tell("unscripted");
    const link = reading === usual && reading === preferred() ? drawn.link : `${drawn.link}/${reading}`;
    const kept = { at: drawn.at, spoilt: drawn.spoilt };
    listener.speak(drawn.node.screens[reading].lang);
    listener.show({ ...drawn.screen(reading, request.moves), link, share: link, kept, turn: request.turn });
    byId("parts").lang = reading;
  },
});

function followLinkedLanguage() {
  for (const lang of location.hash.split("/").slice(1).filter(hasLanguage)) useLanguage(lang);
}

addEventListener("hashchange", followLinkedLanguage);
start({ words: pageWords, languages: [reading], connect: answerFromFile });
followLinkedLanguage();
send({ do: "open", link: location.hash.slice(1) });

byId("revealing").hidden = false;
byId("reveal").onchange = () => {
  drawn.revealed = !drawn.revealed;
  send({ do: "show" });
};
addEventListener("beforeprint", () => drawChapter(chapters[reading], rules, reading));
