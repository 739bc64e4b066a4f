// The move list. It keeps to itself what would give away an answer or a hidden card.

class MoveList {
  draw() {
    this.links = new Map();
    this.headings = new Map();
    this.levels = [];
    const list = this.line(stops[0]);
    byId("moves").replaceChildren(...legendFor(list), list);
  }

  line(first) {
    const items = [...onwards(first)].flatMap((stop) => {
      const riddle = stop.previous?.question && stop.previous.next === stop;
      const untold = riddle
        ? element("span", { class: "untold riddle" }, say("your-move"))
        : element("span", { class: "untold" }, "…");
      const link = linkTo(stop, [...moveLabel(stop), untold], "move");
      link.tabIndex = -1;
      this.links.set(stop, link);
      const heading = (note) =>
        "section" in note && element("li", { class: "section" }, linkTo(stop, inline(note.section), "title"));
      const headings = stop.notes.map(heading);
      this.headings.set(stop, headings.filter(Boolean));
      // A note that follows the move opens its section after it.
      const split = stop.notes.findIndex((note) => note.played) + 1 || stop.notes.length;
      return [
        ...headings.slice(0, split),
        element("li", {}, link),
        ...stop.variations.map((other) =>
          element("li", { class: "variation", "aria-label": say("variation") }, this.line(other)),
        ),
        ...headings.slice(split),
      ];
    });
    return element("ol", {}, items);
  }

  isSecret(stop) {
    return this.levels[stop.place] !== ALL;
  }

  veil(here) {
    const levels = byId("reveal").checked ? stops.map(() => ALL) : attempt.disclosure(here);
    for (const [stop, link] of this.links) {
      const level = levels[stop.place];
      if (level === this.levels[stop.place]) continue;
      link.classList.toggle("secret", level !== ALL);
      if (startsVariation(stop)) link.closest(".variation").classList.toggle("secret", level !== ALL);
      for (const heading of this.headings.get(stop))
        heading.hidden = level < (heading.querySelector(".mention") ? ALL : OUTLINE);
    }
    this.levels = levels;
  }

  // Only the current move is in the tab order; the arrow keys go to the others.
  mark(stop) {
    const focused = byId("moves").contains(document.activeElement);
    this.veil(stop);
    this.current?.removeAttribute("aria-current");
    this.current?.setAttribute("tabindex", -1);
    this.current = this.links.get(stop) ?? this.links.get(stop.previous);
    this.current.setAttribute("aria-current", "step");
    this.current.tabIndex = 0;
    if (focused) this.current.focus({ preventScroll: true });
    // Not scrollIntoView, which would also scroll a page that frames this one.
    const list = byId("moves");
    list.scrollTop = this.current.offsetTop - (list.clientHeight - this.current.offsetHeight) / 2;
  }
}
