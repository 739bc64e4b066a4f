// The printed form: the whole game as a chapter of a book. It is put together when it is asked for.

function diagram(stop, n) {
  const table = tableOf(stop);
  const root = element("div", { class: "board" });
  root.style.setProperty("--height", heightOf(table));
  new Board(root).show(table);
  return element("figure", {}, root, element("figcaption", {}, n ? say("after", { n }) : say("start")));
}

function printedNote(stop, note, beforeMove) {
  const body = noteBody(note);
  if (note.played) {
    if (!("say" in note)) body.unshift(element("p"));
    body[0].prepend(
      element("span", { class: "lead" }, element("b", {}, moveLabel(stop)), " ", shownCards(stop)),
      "say" in note ? " – " : "",
    );
  }
  const from = beforeMove ? stop.previous : stop;
  const opening = [
    "section" in note && element(stop.replaces ? "h3" : "h2", {}, inline(note.section)),
    note.diagram && diagram(from, from.n),
    "ask" in note &&
      element("p", { class: "asked" }, element("b", {}, say("question")), " ", inline(note.ask)),
  ].filter(Boolean);
  return [
    opening.length > 0 && element("div", { class: "together" }, opening),
    ...body,
    note.played && stop.won && element("p", {}, element("b", {}, say("won"))),
    ...(note.played ? stop.variations : []).map((first) =>
      element(
        "blockquote",
        {},
        element("p", { class: "instead" }, say("instead-of", stop)),
        printedLine(first),
      ),
    ),
  ];
}

function printedLine(first) {
  return [...onwards(first)].flatMap((stop) => {
    const played = stop.notes.findIndex((note) => note.played);
    return stop.notes.flatMap((note, index) => printedNote(stop, note, index <= played));
  });
}

function drawPaper() {
  if (byId("paper").lang === lang) return;
  byId("paper").lang = lang;
  const columns = element(
    "div",
    { class: "columns" },
    printedLine(stops[0]),
    !lastStop.won && element("p", { class: "legend" }, say("game-ends")),
    game.lastDiagram && diagram(lastStop, lastStop.n),
  );
  byId("paper").replaceChildren(
    element("header", {}, element("h1", {}, game.title[lang]), aboutGame(), legendFor(columns)),
    columns,
  );
}

addEventListener("beforeprint", drawPaper);
matchMedia("print").addEventListener("change", drawPaper);
