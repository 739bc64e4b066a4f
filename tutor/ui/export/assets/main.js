// The reader's place in the game, and the keys, buttons, swipes and links that move it.

const linked = new Map(stops.map((stop) => [stop.link, stop]));
const moveList = new MoveList();
const question = new Question(go, (onwards) => (onwards ? COMMANDS.next() : COMMANDS.back()));
let here = stops[0];
let verdictHere;
let retryAt; // the stop with the question, while the reader follows the line of a wrong answer
let keyHeld = false;

function go(stop, verdict = undefined) {
  if (!stop) return;
  const focusInNotes = byId("commentary").contains(document.activeElement);
  arrive(stop, verdict);
  if (focusInNotes) byId("text").focus({ preventScroll: true });
  // Browsers limit how often the address may change, so a held key changes it only when it is let go.
  if (!keyHeld) showAddress();
}

function arrive(stop, verdict = undefined) {
  [here, verdictHere] = [stop, verdict];
  if (verdict === "refutation") retryAt = stop.previous;
  else if (verdict || stop.replaces?.previous !== retryAt) retryAt = undefined;
  draw();
}

function draw() {
  moveList.mark(here);
  drawNotes(here, verdictHere, retryAt);
  question.pose(here, here.question, here.question?.answers ?? scriptedMoves(here));
  byId("text").scrollTop = 0;
  offerMore();
  byId("count").textContent = here.replaces ? String(here.n) : `${here.n} / ${lastStop.n}`;
  const ends = { first: !here.previous, back: !here.previous, next: !here.next, last: here === lastStop };
  for (const [id, atEnd] of Object.entries(ends)) byId(id).setAttribute("aria-disabled", atEnd);
}

function showAddress() {
  const hash = `#${here.link ?? here.previous.link}${lang === game.lang ? "" : `/${lang}`}`;
  try {
    if (location.hash !== hash) history.replaceState(null, "", hash);
  } catch {
    // Some previews and sandboxed frames forbid it, and the page works without.
  }
}

function followAddress() {
  const [link, wanted] = location.hash.slice(1).split("/");
  if (Object.hasOwn(game.words, wanted) && wanted !== lang) speak(wanted);
  arrive(linked.get(link) ?? stops[0]);
}

function speak(language) {
  lang = document.documentElement.lang = language;
  useWords(game.words[lang]);
  byId("study").lang = words().lang;
  byId("title").lang = lang;
  document.title = byId("title").textContent = game.title[lang];
  for (const button of byId("languages").children) button.setAttribute("aria-pressed", button.lang === lang);
  moveList.draw();
}

function languageButton(language) {
  const onclick = () => {
    speak(language);
    go(here, verdictHere);
  };
  const name = game.words[language]["own-name"];
  return element(
    "button",
    { lang: language, title: name, "aria-label": name, onclick },
    language.toUpperCase(),
  );
}

function nextVariation() {
  const siblings = siblingsOf(here);
  if (siblings.length > 1) go(siblings[(siblings.indexOf(here) + 1) % siblings.length]);
  else if (!moveList.isSecret(here.next)) go(here.next?.variations[0]);
}

const COMMANDS = {
  first: () => go(stops[0]),
  back: () => go(here.previous),
  next: () => go(here.next),
  last: () => go(lastStop),
  solve: () => go(stops[here.question.answer]),
  progress: () => {
    showList(!byId("side").matches(".listing"));
    moveList.mark(here);
  },
  theme: switchTheme,
  print: () => print(),
  help: () => byId("keys").showModal(),
};

const KEYS = {
  Home: COMMANDS.first,
  ArrowLeft: COMMANDS.back,
  ArrowRight: COMMANDS.next,
  End: COMMANDS.last,
  V: nextVariation,
  Escape: () => (question.picked ? question.pick(undefined) : go(retryAt ?? here.replaces)),
  "?": COMMANDS.help,
};

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || byId("keys").open) return;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const command = question.picked?.card && [...TARGETS].includes(key) ? () => question.send(key) : KEYS[key];
  if (!command) return;
  event.preventDefault();
  keyHeld = event.repeat;
  command();
}

function onKeyUp() {
  if (keyHeld) showAddress();
  keyHeld = false;
}

function onLink(event) {
  const link = event.target.closest("a[data-stop]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  showList(false);
  go(linked.get(link.dataset.stop));
}

function start() {
  byId("languages").append(...Object.keys(game.words).map(languageButton));
  restoreTheme();
  for (const [id, command] of Object.entries(COMMANDS)) byId(id).onclick = command;
  byId("reveal").onchange = () => {
    moveList.draw();
    draw();
  };
  watchText();
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKeyUp);
  addEventListener("click", onLink);
  addEventListener("hashchange", followAddress);
  document.body.classList.add("ready");
  speak(lang);
  followAddress();
}

start();
