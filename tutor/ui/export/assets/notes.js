// The words at a stop: its move, the author's commentary, refused moves, and the ways on from it.

function aboutGame() {
  const author = game.author[lang];
  return [
    ...prose(game.summary),
    ...(author ? [element("p", { class: "author" }, say("author", { author }))] : []),
  ];
}

function moveLabel(stop) {
  if (!("move" in stop)) return [say(stop.previous ? "variation" : "start")];
  const mark = stop.mark && { class: `mark ${stop.mark}`, role: "img", title: say(stop.mark) };
  return [
    element("span", { class: "n" }, `${stop.n}.`),
    " ",
    element(
      "span",
      { class: "played" },
      inline(stop.move),
      mark && element("span", mark, game.signs[stop.mark]),
    ),
  ];
}

function shownCards(stop) {
  const cards = [...(stop.shows ?? "")].flatMap((card, index) => [index ? " " : "", mention(card)]);
  return stop.shows && element("span", { class: "shows" }, phrase("shows", { cards }));
}

// English moves shorten the foundation to a letter, which is explained wherever it stands.
function legendFor(node) {
  const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    if (/ F(?![\p{L}\p{N}])/u.test(walker.currentNode.data))
      return [element("p", { class: "legend" }, say("legend"))];
  return [];
}

const linkTo = (stop, content, kind = "chip") =>
  element("a", { class: kind, href: `#${stop.link}`, "data-stop": stop.link }, content);

function refusalBox({ text, move }) {
  const status = element("p", { class: "tried", role: "status" });
  const onclick = () => {
    question.demonstrate(move);
    for (const other of document.querySelectorAll(".tried")) other.replaceChildren();
    status.append(say("tried"));
    bringIntoSight(status.parentNode);
  };
  const replay = move && [element("button", { onclick }, say("try-it")), status];
  return element("div", { class: "refused" }, prose(text), replay);
}

const noteBody = (note) => [
  ...prose(note.say),
  ...prose(note.accepted),
  ...(note.refused ?? []).map(refusalBox),
];

const startsVariation = (stop) => Boolean(stop.replaces) && stop.previous === stop.replaces.previous;

// The moves that were played from the same table as this one, this one included.
function siblingsOf(stop) {
  const main = startsVariation(stop) ? stop.replaces : stop;
  const family = (each) => [each, ...each.variations.flatMap(family)];
  return family(main);
}

// Whether there is nothing to read or to decide at a stop, so that a puzzle can go on by itself.
const isRoutine = (stop) =>
  Boolean(stop.link && stop.next) &&
  !stop.question &&
  !stop.variations.length &&
  !stop.notes.some((note) => "say" in note || "refused" in note);

function puzzleResult(stop) {
  if (!game.puzzle || stop !== lastStop || !stops.some((each) => each.question)) return undefined;
  const [kind, key] = attempt.solved ? ["right", "solved"] : ["unsolved", "not-solved"];
  return element("p", { class: `verdict ${kind}` }, say(key));
}

// `open` is the stop whose question the reader has answered wrongly, while they follow that answer's line.
function waysOn(stop, open) {
  const row = (label, ...links) =>
    element("p", { class: "ways" }, label && element("span", {}, label), links);
  const chips = (others) => others.map((other) => linkTo(other, moveLabel(other)));
  if (open) return row("", linkTo(open, say("retry"), "chip primary"));
  if (!stop.link) return row("", linkTo(stop.next, say("go-on"), "chip primary"));
  const waitsForReader = game.puzzle && stop.next && !stop.question && !isRoutine(stop);
  return [
    stop.variations.length > 0 && row(say("instead"), ...chips(stop.variations)),
    stop.replaces &&
      row(stop.next ? "" : say("variation-ends"), linkTo(stop.replaces, phrase("leave", stop.replaces))),
    waitsForReader && row(say("own-move"), linkTo(stop.next, say("play-on"), "chip primary")),
    stop === lastStop && !stop.won && row(say("game-ends")),
  ];
}

function drawNotes(stop, verdict, open) {
  const opening = stop.notes[0];
  const section = opening?.section ?? stop.previous?.section;
  const place = [
    stop.replaces && stop.link && element("span", { class: "badge" }, say("variation")),
    " ",
    ...inline(section),
  ];
  const notes = stop.notes.flatMap((note) => [
    note !== opening && "section" in note && element("h3", {}, inline(note.section)),
    ...noteBody(note),
  ]);
  const about = aboutGame();
  byId("notes").replaceChildren(
    element(
      "div",
      {},
      verdict && element("p", { class: `verdict ${verdict}` }, say(`verdict-${verdict}`)),
      !stop.previous && about.length > 0 && element("div", { class: "about" }, about),
      place.some((part) => part?.nodeType) && element("p", { class: "eyebrow" }, place),
      element("h2", {}, moveLabel(stop), " ", shownCards(stop)),
      notes,
      "pointed" in stop && element("div", { class: "spoken" }, prose(stop.pointed)),
      stop.won && element("p", { class: "verdict right" }, say("won")),
      puzzleResult(stop),
      waysOn(stop, open),
    ),
  );
  byId("notes").firstChild.append(...legendFor(byId("notes")));
}
