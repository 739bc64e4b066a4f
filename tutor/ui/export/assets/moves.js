// The move list. It keeps a card or an answer to itself until the reader has got that far.

class MoveList {
  constructor() {
    this.reached = new Set();
    this.seen = new Set();
  }

  draw() {
    this.links = new Map();
    byId("moves").replaceChildren(this.line(stops[0]));
    this.mentions = new Map([...CARD_CODES].map((card) => [card, []]));
    for (const node of byId("moves").querySelectorAll(".mention"))
      this.mentions.get(node.dataset.card).push(node);
    for (const card of CARD_CODES) this.veilCard(card);
    for (const stop of this.links.keys()) this.veilMove(stop);
  }

  line(first) {
    const items = [...onwards(first)].flatMap((stop) => {
      const link = linkTo(stop, moveLabel(stop), "move");
      link.tabIndex = -1;
      this.links.set(stop, link);
      const heading = (note) =>
        "section" in note && element("li", { class: "section" }, linkTo(stop, inline(note.section), "title"));
      // A note that follows the move opens its section after it.
      const split = stop.notes.findIndex((note) => note.played) + 1 || stop.notes.length;
      return [
        ...stop.notes.slice(0, split).map(heading),
        element("li", {}, link),
        ...stop.variations.map((other) =>
          element("li", { class: "variation", "aria-label": say("variation") }, this.line(other)),
        ),
        ...stop.notes.slice(split).map(heading),
      ];
    });
    return element("ol", {}, items);
  }

  // Whether the stop's move and its variations would give away the answer to a question.
  isSecret(stop) {
    const asked = stop?.previous?.next === stop && stop?.previous.question;
    return (
      Boolean(asked) &&
      !this.reached.has(stop) &&
      !this.reached.has(stops[asked.answer]) &&
      !byId("reveal").checked
    );
  }

  veilMove(stop) {
    const link = this.links.get(stop);
    const secret = this.isSecret(stop);
    if (link && secret !== link.classList.contains("secret")) {
      link.classList.toggle("secret", secret);
      link.querySelector(".riddle")?.remove();
      if (secret) link.append(element("span", { class: "riddle" }, say("your-move")));
    }
    for (const first of stop.variations)
      this.links.get(first).closest(".variation").hidden = secret && !this.reached.has(first);
  }

  veilCard(card) {
    const unseen = !this.seen.has(card) && !byId("reveal").checked;
    for (const node of this.mentions.get(card)) {
      node.classList.toggle("unseen", unseen);
      node.setAttribute("aria-label", unseen ? say("unseen") : words().cards[card]);
    }
  }

  reach(stop) {
    for (; stop && !this.reached.has(stop); stop = stop.previous) {
      this.reached.add(stop);
      this.veilMove(stop);
      if (stop.replaces) this.veilMove(stop.replaces);
      for (const card of stop.table) {
        if (!this.mentions.has(card) || this.seen.has(card)) continue;
        this.seen.add(card);
        this.veilCard(card);
      }
    }
  }

  // Only the current move is in the tab order; the arrow keys go to the others.
  mark(stop) {
    const focused = byId("moves").contains(document.activeElement);
    this.reach(stop);
    this.current?.removeAttribute("aria-current");
    this.current?.setAttribute("tabindex", -1);
    this.current = this.links.get(stop) ?? this.links.get(stop.previous);
    this.current.setAttribute("aria-current", "step");
    this.current.tabIndex = 0;
    if (focused) this.current.focus({ preventScroll: true });
    // Not scrollIntoView, which would also scroll a phone's page away from the table.
    const list = byId("moves");
    list.scrollTop = this.current.offsetTop - (list.clientHeight - this.current.offsetHeight) / 2;
  }
}
