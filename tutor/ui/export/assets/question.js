// Answering on the table: click a card and then its place, or drag it there. The engine has judged every
// such move beforehand (see replies.py), so this only looks the verdict up.

const TARGETS = "F1234567";
const DRAG_PIXELS = 8;

// A move's destination is "F" or a column's number.
const pileFor = (card, target) =>
  target === "F" ? FIRST_FOUNDATION + suitOf(card) : FIRST_COLUMN + Number(target) - 1;

const felt = new Felt(byId("table"));
const board = felt.board;

class Question {
  // `answered` gets the stop that a foreseen answer leads to, and the verdict.
  constructor(answered) {
    this.answered = answered;
    this.layer = byId("board").appendChild(element("div", { id: "choices" }));
  }

  pose(question) {
    this.question = question;
    byId("question").hidden = !question;
    byId("ask").replaceChildren(
      ...(question ? [element("h3", {}, say("question")), ...prose(question.ask)] : []),
    );
    this.pick(undefined);
  }

  // The rule that the move breaks, or null.
  reason(card, target) {
    const { cards, stock } = this.question.replies;
    const reply = card ? cards[card][TARGETS.indexOf(target)] : stock;
    return game.reasons[reply.charCodeAt(0) - "0".charCodeAt(0)];
  }

  pick(card) {
    const focused = this.layer.contains(document.activeElement);
    const last = this.picked;
    this.picked = card;
    const run = card ? board.runOf(card) : [];
    for (const spot of board.spots) spot.node.classList.toggle("picked", run.includes(spot));
    this.layer.replaceChildren(
      ...(!this.question ? [] : card ? this.targetButtons(run[0]) : this.sourceButtons()),
    );
    this.reply(card ? phrase("where", { card: mention(card) }) : say("how"));
    if (!focused) return;
    const button = this.layer.querySelector(`[data-card="${card ?? last}"]`) ?? this.layer.firstChild;
    (button ?? byId("notes")).focus({ preventScroll: true });
  }

  reply(content, wrong = false) {
    byId("reply").className = wrong ? "wrong" : "";
    byId("reply").replaceChildren(element("span", {}, content));
  }

  play(card, target) {
    const answer = this.question.answers[card ? card + target : "S"];
    if (answer) return this.answered(stops[answer.stop], answer.verdict);
    const reason = this.reason(card, target);
    this.pick(undefined);
    const why = reason && inline(reason, { card: card && mention(card), column: target });
    this.reply(why ? phrase("illegal", { why }) : say("wrong"), true);
  }

  // A click, unlike a drag, has not carried the card anywhere yet.
  send(target) {
    const card = this.picked;
    if (!this.question.answers[card + target]) board.rebuff(card, pileFor(card, target));
    this.play(card, target);
  }

  sourceButtons() {
    const cards = board.spots.filter(({ card }) => card in this.question.replies.cards);
    return [this.stockButton(), ...cards.map((spot) => this.cardButton(spot, () => this.pick(spot.card)))];
  }

  stockButton() {
    const attributes = { "data-target": "S", "aria-label": say("use-stock"), onclick: () => this.play() };
    return place(element("button", attributes), pileOrigin(STOCK));
  }

  cardButton(spot, onclick) {
    const label = `${words().cards[spot.card]}, ${pileName(spot.pile)}`;
    const button = element("button", { "data-card": spot.card, "aria-label": label, onclick });
    button.setAttribute("aria-pressed", spot.card === this.picked);
    button.onpointerdown = (event) => this.drag(event, spot.card);
    return place(button, spot);
  }

  targetButtons(picked) {
    const open = [...TARGETS].filter((target) => !this.reason(picked.card, target));
    const again = () => (open.length === 1 ? this.send(open[0]) : this.pick(undefined));
    const targets = [...TARGETS].map((target) => {
      const pile = pileFor(picked.card, target);
      const landing = board.spots.findLast((spot) => spot.pile === pile) ?? pileOrigin(pile);
      const onclick = () => (pile === picked.pile ? this.pick(undefined) : this.send(target));
      const ring = open.includes(target) && place(element("span", { class: "landing" }), landing);
      const attributes = { class: target === "F" ? "foundations" : "column", "data-target": target, onclick };
      const button = element("button", { ...attributes, "aria-label": pileName(pile) });
      return [place(button, pileOrigin(target === "F" ? FIRST_FOUNDATION : pile)), ring || []].flat();
    });
    return [this.cardButton(picked, again), ...targets.flat(), this.stockButton()];
  }

  drag(start, card) {
    if (start.button) return;
    const button = start.currentTarget;
    const nodes = board.runOf(card).map(({ node }) => node);
    let dragged = false;
    button.setPointerCapture(start.pointerId);
    button.onpointermove = ({ clientX, clientY }) => {
      const [dx, dy] = [clientX - start.clientX, clientY - start.clientY];
      dragged ||= Math.hypot(dx, dy) > DRAG_PIXELS;
      if (!dragged) return;
      for (const node of nodes) node.classList.add("dragged");
      for (const node of nodes) node.style.transform = `translate(${dx}px, ${dy}px)`;
    };
    button.onpointerup = button.onpointercancel = (end) => {
      button.onpointermove = button.onpointerup = button.onpointercancel = null;
      for (const node of nodes) node.classList.remove("dragged");
      for (const node of nodes) node.style.transform = "";
      if (dragged) this.drop(card, end);
    };
  }

  drop(card, { type, clientX, clientY }) {
    this.pick(card);
    const under = document
      .elementsFromPoint(clientX, clientY)
      .find((node) => node.matches(".column, .foundations"));
    const target = type === "pointerup" && under?.dataset.target;
    if (target && pileFor(card, target) !== board.runOf(card)[0].pile) this.play(card, target);
    else this.pick(undefined);
  }
}
