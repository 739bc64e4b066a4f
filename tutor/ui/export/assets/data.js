// The game as the engine wrote it (see encoding.py and page_data.py), and its words in the reader's language.

const game = JSON.parse(document.getElementById("game").textContent);
const stops = game.stops;
let lang = game.lang;

const CARD_CODES = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const FACE_DOWN = ".";
const UNNAMED = "?";
// A table's piles, by their place in it.
const STOCK = 0,
  WASTE = 1,
  FIRST_FOUNDATION = 2,
  FIRST_COLUMN = 6;

const isNamed = (card) => card !== FACE_DOWN && card !== UNNAMED;
const suitOf = (card) => Math.floor(CARD_CODES.indexOf(card) / 13);
const rankOf = (card) => (CARD_CODES.indexOf(card) % 13) + 1;
const colourOf = (card) => ["black", "red", "red", "black"][suitOf(card)];

for (const stop of stops) {
  for (const link of ["previous", "next", "replaces"]) stop[link] = stops[stop[link]];
  stop.variations = (stop.variations ?? []).map((place) => stops[place]);
  stop.notes ??= [];
  stop.section = stop.notes.findLast((note) => "section" in note)?.section ?? stop.previous?.section;
}

function* onwards(stop) {
  for (; stop; stop = stop.next) yield stop;
}

const lastStop = [...onwards(stops[0])].at(-1);

function tableOf(stop) {
  const [pass, ...piles] = stop.table.split("|");
  return { pass: Number(pass), piles };
}

const byId = (id) => document.getElementById(id);

// Strings among the children become text nodes, so that no author's text is ever read as markup.
function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value !== undefined) node.setAttribute(name, value);
  }
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

// A catalogue's template as a list of strings and of whatever the facts are: `{name}`, `{n:card|cards}`.
function fill(template, facts) {
  return template.split(/\{(.*?)\}/).flatMap((part, index) => {
    if (index % 2 === 0) return part;
    const [name, forms] = part.split(":");
    const fact = forms ? forms.split("|")[words().plurals[facts[name]]] : facts[name];
    return typeof fact === "number" ? String(fact) : fact;
  });
}

const words = () => game.words[lang];
const phrase = (key, facts = {}) => fill(words()[key], facts);
const say = (key, facts) => phrase(key, facts).join("");

function mention(card, spelling) {
  if (!isNamed(card)) return words().cards[card];
  spelling ??= words().ranks[rankOf(card) - 1] + "♣♦♥♠"[suitOf(card)];
  const attributes = { class: `mention ${colourOf(card)}`, role: "img", "data-card": card };
  // The variation selector keeps phones from drawing the suit as an emoji.
  const text = spelling.replace(/([♣♦♥♠])[\ufe0e\ufe0f]?/, "$1\ufe0e");
  return element("span", { ...attributes, "aria-label": words().cards[card] }, text);
}

// A text as one element for each paragraph. Only the engine's own texts are given `facts` to fill in.
function prose(text, tag = "p", facts = undefined) {
  const versions = (typeof text === "number" ? game.texts[text] : text) ?? { [lang]: [] };
  const spoken = [lang, "en", ...Object.keys(versions)].find((each) => each in versions);
  const draw = (run, index) => (index % 2 ? mention(run[0], run.slice(1)) : facts ? fill(run, facts) : run);
  return versions[spoken].map((runs) => element(tag, { lang: spoken }, runs.flatMap(draw)));
}

const inline = (text, facts) =>
  prose(text, "span", facts).flatMap((part, index) => (index ? [" ", part] : part));
