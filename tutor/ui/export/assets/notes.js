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

// `open` is the stop whose question the reader has answered wrongly, while they follow that answer's line.
function waysOn(stop, open) {
  const row = (label, ...links) =>
    element("p", { class: "ways" }, label && element("span", {}, label), links);
  const chips = (others) => others.map((other) => linkTo(other, moveLabel(other)));
  if (open) return row("", linkTo(open, say("retry"), "chip primary"));
  if (!stop.link) return row("", linkTo(stop.next, say("go-on"), "chip primary"));
  return [
    stop.variations.length > 0 && row(say("instead"), ...chips(stop.variations)),
    stop.replaces &&
      row(stop.next ? "" : say("variation-ends"), linkTo(stop.replaces, phrase("leave", stop.replaces))),
    !stop.replaces && !stop.next && !stop.won && row(say("game-ends")),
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
      !stop.previous && about.length > 0 && element("div", { class: "about" }, about),
      verdict && element("p", { class: `verdict ${verdict}` }, say(`verdict-${verdict}`)),
      place.some((part) => part?.nodeType) && element("p", { class: "eyebrow" }, place),
      element("h2", {}, moveLabel(stop), " ", shownCards(stop)),
      notes,
      "pointed" in stop && element("div", { class: "spoken" }, prose(stop.pointed)),
      stop.won && element("p", { class: "verdict right" }, say("won")),
      waysOn(stop, open),
    ),
  );
}
