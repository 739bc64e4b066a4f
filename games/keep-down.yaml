format: 1
title:
  en: When to keep a card down
  de: Wann eine Karte unten bleibt
summary:
  en: Not every card that can go up should, and some have to come back.
  de: Nicht jede Karte, die hoch kann, soll auch hoch, und manche muss wieder herunter.
rules: {draw: 1, passes: unlimited}
deal:
  columns:
    - / KS QH JC 10D 9S 8H 7C 6D 5C 4D
    - / KD QC JH 10S 9D
    - / 7H
    - / KC QD JS 10H 9C 8D
    - / KH QS
    - / JD 10C
    - 8C 7D 8S 4S 2D 3D / 5D
  foundations: 4C AD 6H 3S
  stock: 6C 5S 9H 6S 7S
  pass: 2
moves:
  - section: {en: "Who still needs it?", de: "Wer braucht sie noch?"}
    say:
      en: >-
        Every card has to go up in the end, so it is tempting to send each one as soon as it fits. But a
        card on a foundation carries nothing. Before you put one up, ask whether another card still needs
        to lie on it.


        This table was set up for the lesson. All six hidden cards lie under 5♦. We have been through the
        stock, and it holds 6♣, 5♠, 9♥, 6♠ and 7♠, in that order.
      de: >-
        Am Ende muss jede Karte hoch, und so möchte man jede hochlegen, sobald sie passt. Aber auf dem
        Fundament kannst du nichts mehr an sie anlegen. Frag dich deshalb vorher, ob eine andere Karte sie
        noch als Platz braucht.


        Diese Stellung wurde eigens für die Lektion aufgebaut. Alle sechs verdeckten Karten liegen unter 5♦.
        Den Talon kennen wir schon: 6♣, 5♠, 9♥, 6♠ und 7♠, in dieser Reihenfolge.
    expect: {columns: {3: 7H, 7: 5D}, hidden: {7: 6}, foundations: 4C AD 6H 3S, winnable: true}
  - move: draw
    shows: 6C
    mark: good
    ask:
      en: 7♥ can go up, and that would even empty a column. What do you play?
      de: 7♥ kann hoch, und das würde sogar eine Spalte leeren. Was spielst du?
    say:
      en: >-
        7♥ stays. 5♦ needs a black six, both black sixes are in the stock, and a black six needs a red
        seven. The other one, 7♦, is nowhere to be seen, so it is hidden. Everything hangs on 7♥.
      de: >-
        7♥ bleibt unten. 5♦ braucht eine schwarze Sechs, beide schwarzen Sechsen stecken im Talon, und
        eine schwarze Sechs braucht eine rote Sieben. Die andere, 7♦, ist nirgends zu sehen, liegt also
        verdeckt. Alles hängt an 7♥.
    expect: {winnable: true}
    highlight: [7H, 5D]
    variations:
      - moves:
          - move: 7H to F
            mark: blunder
            say:
              en: >-
                It looks like progress twice over. But the seven could come back only onto a black eight,
                and both are hidden. The empty column will not take it either.
              de: >-
                Das sieht nach doppeltem Fortschritt aus. Aber zurück könnte die Sieben nur auf eine
                schwarze Acht, und beide sind verdeckt. Auch die leere Spalte nimmt sie nicht wieder auf.
            expect:
              columns: {3: empty}
              foundations: 4C AD 7H 3S
              illegal: [7H to 3]
              winnable: false
          - move: draw
            shows: 6C
            say:
              en: >-
                Here is the six that 5♦ needs, and it fits nowhere. Nor will 6♠. The five can never move,
                and the game is lost.
              de: >-
                Hier ist die Sechs, die 5♦ braucht, und sie passt nirgends. 6♠ wird es genauso gehen. Die
                Fünf kommt nie mehr weg, und das Spiel ist verloren.
            expect: {waste: 6C, winnable: false}
            highlight: [5D]
  - move: 6C to 3
    say:
      en: The seven does its job and takes the six.
      de: Die Sieben tut ihre Arbeit und nimmt die Sechs auf.
    expect: {columns: {3: 7H 6C}, waste: empty}
  - move: 5D to 3
    shows: 3D
    say:
      en: >-
        The five follows and turns up 3♦. That cannot go up, since 2♦ is missing. It needs a black four,
        and there is none in the columns or in the stock.
      de: >-
        Die Fünf folgt und deckt 3♦ auf. Hoch kann die nicht, denn 2♦ fehlt. Sie braucht eine schwarze
        Vier, und die gibt es weder in den Spalten noch im Talon.
    expect: {columns: {3: 7H 6C 5D, 7: 3D}, hidden: {7: 5}, illegal: [3D to F]}

  - section: {en: Taking a card back, de: Eine Karte zurückholen}
    move: 4C to 3
    mark: good
    ask:
      en: There is one black four within reach all the same. Can you find it?
      de: Eine schwarze Vier ist trotzdem in Reichweite. Findest du sie?
    say:
      en: >-
        The top card of a foundation may come back to a column where it fits. It feels like a step
        backwards, but it is the only way on: 4♠ and 2♦ are both under the three.


        Many rule sheets do not mention this move. We allow it, as most programs do.
      de: >-
        Die oberste Karte eines Fundaments darf zurück in eine Spalte, wenn sie dort passt. Das fühlt sich
        wie ein Rückschritt an, ist aber der einzige Weg: 4♠ und 2♦ liegen beide unter der Drei.


        Viele Anleitungen erwähnen diesen Zug nicht. Wir erlauben ihn, wie die meisten Programme.
    expect: {columns: {3: 7H 6C 5D 4C}, foundations: 3C AD 6H 3S, winnable: true}
    variations:
      - moves:
          - move: draw
            shows: 5S
            say:
              en: Hoping for the stock is no use when you know what is in it. 5♠ does not help the three.
              de: >-
                Auf den Talon zu hoffen bringt nichts, wenn du weißt, was darin steckt. 5♠ hilft der Drei
                nicht.
          - draw
          - draw
          - move: draw
            shows: 7S
            say:
              en: Nor do 9♥, 6♠ and 7♠.
              de: 9♥, 6♠ und 7♠ ebenso wenig.
          - move: redeal
            say:
              en: >-
                A whole pass, and nothing has changed. Many players would give up here, with a game that
                can still be won. Before you do, look at the top card of each foundation.
              de: >-
                Ein ganzer Durchgang, und nichts hat sich geändert. Viele würden hier aufgeben, obwohl das
                Spiel noch zu gewinnen ist. Sieh dir vorher immer die oberste Karte jedes Fundaments an.
            expect: {waste: empty, hidden: {7: 5}, winnable: true}
  - move: 3D to 3
    shows: 2D
    say:
      en: The three has its place, and turns up 2♦.
      de: Die Drei hat ihren Platz und deckt 2♦ auf.
    expect: {columns: {3: 7H 6C 5D 4C 3D, 7: 2D}, hidden: {7: 4}}

  - section: {en: When a card may go, de: Wann eine Karte gehen darf}
    move: 2D to F
    shows: 4S
    say:
      en: >-
        A two never has to stay down: only an ace fits on it, and aces go straight up. Next comes 4♠.
      de: >-
        Eine Zwei muss nie unten bleiben: Auf sie passt nur ein Ass, und Asse gehen direkt hoch. Als
        Nächstes erscheint 4♠.
    expect: {columns: {7: 4S}, hidden: {7: 3}, foundations: 3C 2D 6H 3S}
  - move: 4S to F
    shows: 8S
    ask:
      en: Does 4♠ have to stay down as well?
      de: Muss auch 4♠ unten bleiben?
    say:
      en: >-
        Who could need a black four? Only the red threes. 3♥ is up already, and 3♦ can follow its two
        whenever it likes. So the four may go, all the more since that turns up a card, 8♠.
      de: >-
        Wer könnte eine schwarze Vier brauchen? Nur die roten Dreien. 3♥ liegt schon oben, und 3♦ kann
        ihrer Zwei jederzeit folgen. Die Vier darf also gehen, zumal das eine Karte aufdeckt, 8♠.
    expect: {columns: {7: 8S}, hidden: {7: 2}, foundations: 3C 2D 6H 4S}
    highlight: [3D]
  - move: 8S to 2
    shows: 7D
    say:
      en: The eight fits on 9♦ and turns up 7♦, the seven that we could not wait for.
      de: Die Acht passt auf 9♦ und deckt 7♦ auf, die Sieben, auf die wir nicht warten konnten.
    expect: {columns: {2: KD QC JH 10S 9D 8S, 7: 7D}, hidden: {7: 1}}
  - move: 7D to 2
    shows: 8C
    say:
      en: It follows the eight, and 8♣ is the last hidden card.
      de: Sie folgt der Acht, und 8♣ ist die letzte verdeckte Karte.
    expect: {columns: {2: KD QC JH 10S 9D 8S 7D, 7: 8C}, hidden: {7: 0}, turned_up: 21}
  - move: 3D to F
    say:
      en: With nothing left to turn up, no card needs to stay down.
      de: Wenn nichts mehr aufzudecken ist, muss keine Karte mehr unten bleiben.
    expect: {columns: {3: 7H 6C 5D 4C}, foundations: 3C 3D 6H 4S}
  - move: 4C to F
    say:
      en: The four that we borrowed goes back, and the others can follow, lowest first.
      de: Die geliehene Vier geht zurück, und die anderen können folgen, immer die niedrigste zuerst.
    expect: {columns: {3: 7H 6C 5D}, foundations: 4C 3D 6H 4S, winnable: true}

  - section: {en: What it is worth, de: Was es bringt}
    say:
      en: >-
        A card may safely go up once the two cards that fit on it are up, or can go up themselves.
        Otherwise wait, unless moving it helps to turn something up. Taking a card back mends many a hasty
        move, but only if there is a place to take it back to.


        Our simple computer player never takes a card back. Over 4,000 deals it won 60 in 100 by keeping
        cards down, and only 47 when it put everything up at once. But do not hoard aces and twos: leaving
        those down too, it won 56.
      de: >-
        Eine Karte darf unbesorgt hoch, sobald die beiden Karten, die auf sie passen, oben liegen oder
        selbst hoch können. Sonst warte, es sei denn, der Zug hilft beim Aufdecken. Zurückholen macht
        manchen voreiligen Zug wieder gut, aber nur, wenn unten noch ein Platz frei ist.


        Unser einfaches Programm holt nie eine Karte zurück. In einem Test mit 4000 Gaben gewann es 60 von
        100, wenn es Karten unten ließ, und nur 47, wenn es alles sofort hochlegte. Asse und Zweien solltest
        du aber nicht horten: Ließ es auch die liegen, gewann es 56.
