// The reader's place in the game, and the keys, buttons, swipes and links that move it.

const ROUTINE_MS = 500;

const linked = new Map(stops.map((stop) => [stop.link, stop]));
const attempt = new Attempt(game);
const moveList = new MoveList();
const question = new Question(go, (onwards) => (onwards ? COMMANDS.next() : COMMANDS.back()));
const visited = new Set();
let here = stops[0];
let verdictHere;
let routine; // the timer of a puzzle's next move
let keyHeld = false;

// As far towards the stop as the reader may go. An answer always gets there.
function go(stop, verdict = undefined) {
  if (!stop) return;
  const obstacle = !verdict && !byId("reveal").checked && attempt.obstacle(stop);
  if (obstacle !== here) enter(obstacle || stop, verdict);
  if (obstacle) question.reply(say("answer-first"), true);
}

function enter(stop, verdict = undefined) {
  const focusInNotes = byId("commentary").contains(document.activeElement);
  const isNew = !visited.has(stop);
  arrive(stop, verdict);
  if (focusInNotes) byId("text").focus({ preventScroll: true });
  // Browsers limit how often the address may change, so a held key changes it only when it is let go.
  if (!keyHeld) showAddress();
  if (game.puzzle && isNew && !stop.replaces && !attempt.retryAt && isRoutine(stop))
    routine = setTimeout(() => enter(stop.next), verdict ? 3 * ROUTINE_MS : ROUTINE_MS);
}

function arrive(stop, verdict = undefined) {
  clearTimeout(routine);
  [here, verdictHere] = [stop, verdict];
  visited.add(stop);
  attempt.arrive(stop, verdict);
  draw();
}

// The line of a wrong answer leads back to its question, at once if that answer is the game's own move.
const stepOn = () => (here === attempt.retryAt?.next ? attempt.retryAt : (here.next ?? attempt.retryAt));

function draw() {
  drawNotes(here, verdictHere, attempt.retryAt);
  const asked = attempt.retryAt ? undefined : here.question;
  question.pose(here, asked, asked?.answers ?? scriptedMoves(here));
  moveList.mark(here);
  byId("text").scrollTop = 0;
  offerMore();
  byId("count").textContent = here.replaces ? String(here.n) : `${here.n} / ${lastStop.n}`;
  const ends = { first: !here.previous, back: !here.previous, next: !stepOn(), last: here === lastStop };
  for (const [id, atEnd] of Object.entries(ends)) byId(id).setAttribute("aria-disabled", atEnd);
}

function showAddress() {
  const plain = lang === defaultLanguage && lang === preferredLanguage();
  const hash = `#${here.link ?? here.previous.link}${plain ? "" : `/${lang}`}`;
  try {
    history.replaceState(attempt.keep(), "", hash);
  } catch {
    // Some previews and sandboxed frames forbid it, and the page works without.
  }
}

function followAddress() {
  const [link, wanted] = location.hash.slice(1).split("/");
  if (Object.hasOwn(game.words, wanted) && wanted !== lang) speak(wanted);
  const stop = linked.get(link) ?? stops[0];
  attempt.resume(stop, history.state);
  arrive(stop, link && !linked.has(link) ? "missing" : undefined);
  if (link) showAddress();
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
    prefer("language", language);
    speak(language);
    draw();
    showAddress();
  };
  const name = game.words[language]["own-name"];
  return element(
    "button",
    { lang: language, title: name, "aria-label": name, onclick },
    language.toUpperCase(),
  );
}

function nextVariation() {
  if (attempt.retryAt) return;
  const siblings = siblingsOf(here);
  if (siblings.length > 1) go(siblings[(siblings.indexOf(here) + 1) % siblings.length]);
  else if (here.next && !moveList.isSecret(here.next)) go(here.next.variations[0]);
}

const COMMANDS = {
  first: () => go(stops[0]),
  back: () => go(here.previous),
  next: () => go(stepOn()),
  last: () => go(lastStop),
  solve: () => enter(stops[here.question.answer]),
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
  Escape: () => (question.picked ? question.pick(undefined) : go(attempt.retryAt ?? here.replaces)),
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
  byId("reveal").onchange = () => moveList.mark(here);
  // The cards must not move on under the reader's hand.
  for (const kind of ["pointerdown", "keydown"])
    byId("table").addEventListener(kind, () => clearTimeout(routine));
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
