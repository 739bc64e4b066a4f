// Playing on the table. At a question the engine has judged every move beforehand (see answers.py and
// replies.py), so this only looks the verdict up. Elsewhere the page knows just the moves that the author plays.

const felt = new Felt(byId("table"));

class Question {
  // `answered` gets the stop that a foreseen move leads to, and the verdict if it was asked for.
  constructor(answered, swipe) {
    this.answered = answered;
    this.hands = new Hands(felt, {
      tap: (spot) => this.tap(spot),
      drop: ({ card }, pile) => this.play(card + targetAt(pile)),
      swipe,
    });
  }

  // `ways` has, for each move that leads somewhere or has a verdict, what to make of it.
  pose(stop, question, ways) {
    Object.assign(this, { stop, question, ways, table: tableOf(stop) });
    this.taps = new Taps(this.table, Object.keys(ways));
    byId("question").classList.toggle("open", Boolean(question));
    byId("solve").hidden = !question;
    byId("ask").replaceChildren(
      ...(question ? [element("h3", {}, say("question")), ...prose(question.ask)] : []),
    );
    this.pick(undefined);
  }

  show(marks) {
    felt.show(this.table, marks);
    this.hands.rest(this.table, this.picked?.pile);
  }

  pick(spot) {
    this.picked = spot;
    const { pile, card } = spot ?? {};
    const run = felt.board.runOf(card).map((each) => [each.card, "picked"]);
    const moves = card ? this.taps.movesFrom(pile).filter((move) => move[0] === card) : [];
    const piles = card ? moves.map((move) => [pileFor(...move), "target"]) : [[pile, "picked"]];
    this.show(spot ? { cards: Object.fromEntries(run), piles: Object.fromEntries(piles) } : this.stop.marks);
    if (spot) this.reply(card ? phrase("where", { card: mention(card) }) : say("which"));
    else setReply(this.question ? say("how") : "");
  }

  reply(content, wrong = false) {
    setReply(content, wrong);
    bringIntoSight(byId("question"));
  }

  tap(spot) {
    const first = this.picked;
    const { play, take, doubt } = this.taps.meaning(first, spot);
    if (play) return this.carry(play);
    if (take?.card === UNNAMED) return this.play(`${UNNAMED}F`);
    this.pick(take);
    if (doubt === "nowhere" && !this.question) this.reply(say("unscripted"), true);
    else if (doubt) this.reply(phrase(doubt, { card: mention(first.card) }), true);
  }

  // A key names the place for the card that is taken up.
  send(target) {
    this.carry(this.taps.moveTo(this.picked, target) ?? this.picked.card + target);
  }

  // A tap, unlike a drag, has not carried the card anywhere yet.
  carry(move) {
    const [card, target] = move;
    const stays = !this.ways[move]?.stop;
    this.play(move);
    if (stays && isNamed(card) && TARGETS.includes(target)) felt.board.rebuff(card, pileFor(card, target));
  }

  play(move) {
    const way = this.ways[move];
    if (way?.stop) return this.answered(stops[way.stop], way.verdict);
    this.pick(undefined);
    this.reply(way ? this.judgement(way) : this.refusal(move), true);
  }

  judgement({ verdict, move, why }) {
    return [...phrase(verdict, { move: inline(move) }), " ", ...inline(why)];
  }

  refusal([card, target]) {
    if (card === UNNAMED) return say("unnamed");
    if (target === "W") return say("onto-waste");
    if (!this.question && !(target && this.stop.covered?.[card])) return say("unscripted");
    const { cards, stock } = this.question?.replies ?? { cards: this.stop.covered };
    const reply = target ? cards[card][TARGETS.indexOf(target)] : stock;
    const reason = game.reasons[reply.charCodeAt(0) - "0".charCodeAt(0)];
    return phrase("illegal", { why: inline(reason, { card: target && mention(card), column: target }) });
  }

  // Marks a move that the lesson calls illegal. They stay, for a card that is covered or may not be animated.
  demonstrate([card, target]) {
    this.picked = undefined;
    const pile = target ? pileFor(card, target) : STOCK;
    const [lying] = target ? felt.board.runOf(card) : [];
    this.show({
      cards: lying && { [card]: "picked" },
      piles: { ...(lying?.buried && { [lying.pile]: "picked" }), [pile]: "target" },
      arrows: lying && lying.pile !== pile ? [[card, lying.pile, pile]] : [],
    });
    if (lying) felt.board.rebuff(card, pile);
  }
}

function setReply(content, wrong = false) {
  byId("reply").className = wrong ? "wrong" : "";
  byId("reply").replaceChildren(...[content].flat().filter(Boolean));
}
