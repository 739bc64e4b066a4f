// The game as the engine wrote it (see encoding.py and page_data.py), and its words in the reader's language.

const game = JSON.parse(document.getElementById("game").textContent);
const stops = game.stops;

const browserLanguages = navigator.languages.map((tag) => tag.split("-")[0]);
const defaultLanguage = browserLanguages.find((each) => game.opensIn.includes(each)) ?? game.lang;
const preferredLanguage = () =>
  Object.hasOwn(game.words, preference("language")) ? preference("language") : defaultLanguage;
let lang = preferredLanguage();

for (const [place, stop] of stops.entries()) {
  stop.place = place;
  for (const link of ["previous", "next", "replaces"]) stop[link] = stops[stop[link]];
  stop.variations = (stop.variations ?? []).map((place) => stops[place]);
  stop.notes ??= [];
  stop.section = stop.notes.findLast((note) => "section" in note)?.section ?? stop.previous?.section;
}

function* onwards(stop) {
  for (; stop; stop = stop.next) yield stop;
}

const lastStop = [...onwards(stops[0])].at(-1);

// The author's moves from a stop, in the form of a question's answers. An accepted answer's own stop has none.
function scriptedMoves(stop) {
  const lines = stop.link && stop.next ? [...stop.next.variations, stop.next] : [];
  return Object.fromEntries(lines.filter(({ code }) => code).map(({ code, place }) => [code, { stop: place }]));
}

const tableOf = (stop) => readTable(stop.table, game.rules);

// A text as one element for each paragraph. Only the engine's own texts are given `facts` to fill in.
function prose(text, tag = "p", facts = undefined) {
  const versions = (typeof text === "number" ? game.texts[text] : text) ?? { [lang]: [] };
  const spoken = [lang, "en", ...Object.keys(versions)].find((each) => each in versions);
  const draw = (run, index) => (index % 2 ? mention(run[0], run.slice(1)) : facts ? fill(run, facts) : run);
  return versions[spoken].map((runs) => element(tag, { lang: spoken }, runs.flatMap(draw)));
}

const inline = (text, facts) =>
  prose(text, "span", facts).flatMap((part, index) => (index ? [" ", part] : part));
