format: 1
title:
  en: Moves that gain nothing
  de: Züge, die nichts bringen
summary:
  en: A card that fits is no reason to move it. Ask what the move is for.
  de: Dass eine Karte passt, ist noch kein Grund. Frag dich, wozu der Zug gut ist.
rules: {draw: 1, passes: unlimited}
deal:
  columns:
    - / KH QC JH 10C 9D 8C 7H 6C
    - / JS 10D 9S 8H 7S 6D
    - 6H / 4H
    - empty
    - JD 6S 3H / 10S 9H 8S 7D
    - 5C QH / JC 10H 9C
    - / KC
  foundations: 4C 5D 2H 4S
  waste: KD QS 5H
  stock: QD KS 8D 7C 5S
  pass: 2
moves:
  - section: {en: "What is it for?", de: "Wozu ist das gut?"}
    say:
      en: >-
        It is pleasant to see that a card fits, and the hand is often quicker than the head. So ask of
        every move what it is for. Does it turn up a card, clear a column that a king needs, or prepare
        one of these? If not, leave it out.


        Six cards are hidden here. We are in the second pass, and know that Q♦, K♠, 8♦, 7♣ and 5♠ are
        still to come.
      de: >-
        Es ist schön zu sehen, dass eine Karte passt, und oft ist die Hand schneller als der Kopf. Frag
        dich deshalb bei jedem Zug, wozu er gut ist. Deckt er eine Karte auf, räumt er eine Spalte, die
        ein König braucht, oder bereitet er eins von beiden vor? Wenn nicht, lass ihn weg.


        Hier sind sechs Karten verdeckt. Wir sind im zweiten Durchgang und wissen, dass noch D♦, K♠, 8♦,
        7♣ und 5♠ kommen.
    expect: {hidden: {3: 1, 5: 3, 6: 2}, waste: 5H, winnable: true}
  - move: draw
    shows: QD
    mark: good
    ask:
      en: 5♥ fits on 6♣. Is that a good enough reason to play it?
      de: 5♥ passt auf 6♣. Reicht das als Grund, sie zu spielen?
    say:
      en: >-
        5♥ could only carry a black four, and both are up already. On the waste it is in nobody's way, and
        we can have it in any pass. So we leave it there and draw Q♦, for whom we do have a use.
      de: >-
        5♥ könnte nur eine schwarze Vier tragen, und beide liegen schon oben. Auf der Ablage stört sie
        niemanden, und wir bekommen sie in jedem Durchgang wieder. Also lassen wir sie liegen und ziehen
        D♦, die wir wirklich brauchen können.
    expect: {foundations: 4C 5D 2H 4S, winnable: true}
    variations:
      - moves:
          - move: 5H to 1
            mark: dubious
            say:
              en: >-
                A card cannot go back to the waste. This one now covers 6♣ until it can go up itself or
                move to 6♠, and both 3♥ and 6♠ are hidden. You will see later why 6♣ must be free. A move
                that gained nothing has lost the game.
              de: >-
                Auf die Ablage kann keine Karte zurück. Diese bedeckt nun 6♣, bis sie selbst hoch oder auf
                6♠ kann, und 3♥ ist ebenso verdeckt wie 6♠. Warum 6♣ frei bleiben muss, siehst du später.
                Ein Zug, der nichts brachte, hat dich das Spiel gekostet.
            expect: {columns: {1: KH QC JH 10C 9D 8C 7H 6C 5H}, waste: QS, winnable: false}
      - moves:
          - move: 8H to 6
            say:
              en: >-
                Three cards move from one black nine to the other. 9♠ is free now instead of 9♣, and
                neither can go up.
              de: >-
                Drei Karten wandern von einer schwarzen Neun zur anderen. Statt 9♣ ist jetzt 9♠ frei, und
                hoch kann keine von beiden.
            expect: {columns: {2: JS 10D 9S, 6: JC 10H 9C 8H 7S 6D}, illegal: [9S to F]}
            highlight: [9S, 9C]
          - move: 8H to 2
            say:
              en: >-
                And back again. This kind of idle move does no harm, because you can undo it. It only
                keeps you busy.
              de: >-
                Und wieder zurück. Solche Züge schaden nicht, weil du sie umkehren kannst. Sie halten dich
                nur auf.
            expect: {columns: {2: JS 10D 9S 8H 7S 6D, 6: JC 10H 9C}, winnable: true}
  - move: QD to 7
    say:
      en: >-
        This move has a purpose: it makes a place for a black jack, and J♣ lies on two hidden cards.
      de: >-
        Dieser Zug hat einen Zweck: Er schafft Platz für einen schwarzen Buben, und B♣ liegt auf zwei
        verdeckten Karten.
    expect: {columns: {7: KC QD}, waste: 5H}
  - move: JC to 7
    shows: QH
    mark: good
    ask:
      en: Both black jacks fit on the queen. Which move gains something?
      de: Beide schwarzen Buben passen auf die Dame. Welcher Zug bringt etwas?
    say:
      en: >-
        J♣ turns up Q♥. Moving J♠ would have cleared a column, but we have an empty one already, and no
        king is lying on hidden cards.
      de: >-
        B♣ deckt D♥ auf. B♠ hätte eine Spalte geräumt, aber eine leere haben wir schon, und kein König
        liegt auf verdeckten Karten.
    expect: {columns: {6: QH, 7: KC QD JC 10H 9C}, hidden: {6: 1}, winnable: true}
    highlight: [JS]
    variations:
      - moves:
          - move: JS to 7
            mark: blunder
            say:
              en: >-
                The table looks tidier, with two empty columns. But this idle move has used up a place. J♣
                now needs the other red queen, and she is lying right under him. The game is lost.
              de: >-
                Mit zwei leeren Spalten sieht der Tisch aufgeräumter aus. Aber dieser nutzlose Zug hat
                einen Platz verbraucht. B♣ braucht nun die andere rote Dame, und die liegt direkt unter
                ihm. Das Spiel ist verloren.
            expect: {columns: {2: empty, 7: KC QD JS 10D 9S 8H 7S 6D}, winnable: false}
            highlight: [JC]
  - move: draw
    shows: KS
    say:
      en: The red queen needs a black king, and we know that K♠ is next.
      de: Die rote Dame braucht einen schwarzen König, und wir wissen, dass K♠ als Nächster kommt.
  - move: KS to 4
    say:
      en: One empty column was all we needed.
      de: Eine leere Spalte hat völlig gereicht.
    expect: {columns: {4: KS}, waste: 5H}
  - move: QH to 4
    shows: 5C
    say:
      en: The queen turns up 5♣.
      de: Die Dame deckt 5♣ auf.
    expect: {columns: {4: KS QH, 6: 5C}, hidden: {6: 0}}

  - section: {en: Quiet moves with a purpose, de: Stille Züge mit einem Ziel}
    move: 5C to F
    say:
      en: >-
        Now look at 10♠, which lies on three hidden cards. It needs a red jack, and the only one in sight
        is J♥, under five cards in column 1. Those will have to go, and 5♣ opens the way up for the clubs
        among them.


        4♥ on the five would have turned up a card, but held up this whole plan. For once, turning up is
        not the most urgent thing.
      de: >-
        Sieh dir jetzt 10♠ an, die auf drei verdeckten Karten liegt. Sie braucht einen roten Buben, und zu
        sehen ist nur B♥, unter fünf Karten in Spalte 1. Die müssen weg, und 5♣ macht für Kreuz den Weg
        nach oben frei.


        4♥ auf die Fünf hätte zwar eine Karte aufgedeckt, aber diesen ganzen Plan aufgehalten.
        Ausnahmsweise ist Aufdecken nicht das Dringendste.
    expect:
      columns: {1: KH QC JH 10C 9D 8C 7H 6C, 6: empty}
      foundations: 5C 5D 2H 4S
      hidden: {5: 3}
  - move: 6C to F
    ask:
      en: 5♥ is on offer again. What do you play?
      de: Wieder bietet sich 5♥ an. Was spielst du?
    say:
      en: The first of the five cards is gone. With 5♥ on top of it, it could not have moved.
      de: Die erste der fünf Karten ist weg. Mit 5♥ obendrauf hätte sie nicht hoch gekonnt.
    expect: {columns: {1: KH QC JH 10C 9D 8C 7H}, foundations: 6C 5D 2H 4S, winnable: true}
    variations:
      - moves:
          - move: 5H to 1
            mark: blunder
            say:
              en: >-
                Now you can see the damage. The five waits for 3♥ or 6♠. Both turn out to be under 10♠,
                and the ten waits for J♥. But the clubs that cover the jack cannot go up before 6♣, which
                is under the five. Each is waiting for the next, for ever.
              de: >-
                Jetzt siehst du den Schaden. Die Fünf wartet auf 3♥ oder 6♠. Beide stecken, wie sich
                zeigt, unter 10♠, und die Zehn wartet auf B♥. Die Kreuzkarten auf dem Buben können aber
                erst nach 6♣ hoch, und die liegt unter der Fünf. Jede Karte wartet auf die nächste, und
                zwar für immer.
            expect:
              columns: {1: KH QC JH 10C 9D 8C 7H 6C 5H}
              waste: QS
              illegal: [6C to F]
              winnable: false
            highlight: [10S, JH, 6C]
  - move: 6D to F
    say:
      en: 9♦ is another of the five, so the diamonds have to climb as well.
      de: Auch 9♦ gehört zu den fünf Karten, also muss Karo ebenfalls wachsen.
    expect: {columns: {2: JS 10D 9S 8H 7S}, foundations: 6C 6D 2H 4S}
    highlight: [9D]
  - move: 7D to F
    say:
      en: The seven follows, and leaves 8♠ free. Remember that.
      de: Die Sieben folgt und gibt 8♠ frei. Merk dir das.
    expect: {columns: {5: 10S 9H 8S}, foundations: 6C 7D 2H 4S}
    highlight: [8S]
  - move: draw
    shows: 8D
    say:
      en: The next diamond is in the stock.
      de: Das nächste Karo steckt im Talon.
  - move: 8D to F
    say:
      en: It goes up, and the foundation is ready for the nine.
      de: Es geht hoch, und das Fundament ist bereit für die Neun.
    expect: {foundations: 6C 8D 2H 4S, waste: 5H}
  - move: draw
    shows: 7C
    say:
      en: The next club is in the stock too.
      de: Das nächste Kreuz steckt auch im Talon.
  - move: 7C to F
    say:
      en: Now 8♣ could go up, if only 7♥ were not lying on it.
      de: Jetzt könnte 8♣ hoch, wenn nur 7♥ nicht auf ihr läge.
    expect: {foundations: 7C 8D 2H 4S, waste: 5H, illegal: [8C to F, 7H to F]}
  - move: 7H to 5
    mark: good
    ask:
      en: Hearts are only up to the two. How do you get 7♥ out of the way?
      de: Herz liegt erst bis zur Zwei oben. Wie bekommst du 7♥ aus dem Weg?
    say:
      en: >-
        From one black eight to the other: it looks just like an idle move. But this time the card that
        comes free can go up. That is the good reason for moving part of a run.
      de: >-
        Von einer schwarzen Acht zur anderen: Das sieht genau wie ein nutzloser Zug aus. Aber diesmal kann
        die Karte, die frei wird, aufs Fundament. Das ist der gute Grund, einen Teil einer Folge
        umzulegen.
    expect: {columns: {1: KH QC JH 10C 9D 8C, 5: 10S 9H 8S 7H}}
  - move: 8C to F
    say:
      en: That is three of the five.
      de: Das ist die dritte der fünf Karten.
    expect: {columns: {1: KH QC JH 10C 9D}, foundations: 8C 8D 2H 4S}
  - move: 9D to F
    say:
      en: And the fourth.
      de: Und die vierte.
    expect: {columns: {1: KH QC JH 10C}, foundations: 8C 9D 2H 4S}
  - move: 9C to F
    say:
      en: 10♣ has to wait for its nine, which lies ready in column 7.
      de: 10♣ muss auf ihre Neun warten, die in Spalte 7 bereitliegt.
    expect: {columns: {7: KC QD JC 10H}, foundations: 9C 9D 2H 4S}
    highlight: [10C]
  - move: 10C to F
    say:
      en: J♥ is free at last.
      de: Endlich ist B♥ frei.
    expect: {columns: {1: KH QC JH}, foundations: 10C 9D 2H 4S}
  - move: 10S to 1
    shows: 3H
    ask:
      en: And now?
      de: Und jetzt?
    say:
      en: This is what all those quiet moves were for. The ten turns up 3♥.
      de: Dafür waren all die stillen Züge gut. Die Zehn deckt 3♥ auf.
    expect: {columns: {1: KH QC JH 10S 9H 8S 7H, 5: 3H}, hidden: {5: 2}}
  - move: 3H to F
    shows: 6S
    say:
      en: The three goes up and shows 6♠.
      de: Die Drei geht hoch und deckt 6♠ auf.
    expect: {columns: {5: 6S}, hidden: {5: 1}, foundations: 10C 9D 3H 4S}
  - move: 4H to F
    shows: 6H
    say:
      en: The four follows and turns up 6♥.
      de: Die Vier folgt und deckt 6♥ auf.
    expect: {columns: {3: 6H}, hidden: {3: 0}, foundations: 10C 9D 4H 4S}
  - move: 5H to F
    say:
      en: And 5♥ goes straight from the waste to its foundation. It never needed a place in the columns.
      de: >-
        Und 5♥ geht von der Ablage direkt auf ihr Fundament. Einen Platz in den Spalten hat sie nie
        gebraucht.
    expect: {foundations: 10C 9D 5H 4S, waste: QS}
  - move: 6S to 1
    shows: JD
    say:
      en: 6♠ moves onto the red seven and turns up J♦, the last hidden card. From here the game wins itself.
      de: >-
        6♠ zieht auf die rote Sieben und deckt B♦ auf, die letzte verdeckte Karte. Der Rest geht von selbst.
    expect:
      columns: {1: KH QC JH 10S 9H 8S 7H 6S, 5: JD}
      hidden: {5: 0}
      turned_up: 21
      winnable: true

  - section: {en: What it is worth, de: Was es bringt}
    say:
      en: >-
        An idle move that you can undo costs only time. Beware of those that you cannot: a card from the
        waste, or a run that leaves its column for good.


        Over 4,000 deals, our simple computer player won 60 in 100, but only 54 when it built every waste
        card that fitted. Clearing columns with no king in sight cost it only about one game in 100.


        All this is for draw 1 with unlimited passes, where a card that you pass by always comes round
        again. With draw 3 it may not, and that is the next lesson.
      de: >-
        Ein nutzloser Zug, den du umkehren kannst, kostet nur Zeit. Hüte dich vor den anderen: vor einer
        Karte von der Ablage oder einer Folge, die ihre Spalte für immer verlässt.


        In einem Test mit 4000 Gaben gewann unser einfaches Programm 60 von 100, aber nur 54, wenn es jede
        passende Karte von der Ablage anlegte. Spalten zu räumen, ohne dass ein König wartete, kostete es
        nur etwa ein Spiel von 100.


        Das alles gilt, wenn du einzeln ziehst und beliebig viele Durchgänge hast, denn dann kommt jede
        Karte wieder. Ziehst du drei auf einmal, ist das nicht sicher, und davon handelt die nächste
        Lektion.
