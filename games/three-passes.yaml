format: 1
title:
  en: Three passes
  de: Drei Durchgänge
summary:
  en: A whole game under the usual rules, in which each pass prepares the next.
  de: Ein ganzes Spiel nach den üblichen Regeln, in dem jeder Durchgang den nächsten vorbereitet.
rules: {draw: 3, passes: 3}
deal:
  number: 1764
moves:
  - section: {en: The usual rules, de: Die üblichen Regeln}
    say:
      en: >-
        This game is played by the usual rules: draw three, and go through the stock three times at
        most. Each pass has its own job. In the first you play what helps and get to know the stock.
        In the second you also arrange the triples for the third. In the third, a card that you draw
        past may be gone for good.


        You may want a pencil, to note the stock as it appears.
      de: >-
        Dieses Spiel folgt den üblichen Regeln: Du ziehst drei Karten und gehst den Talon höchstens
        dreimal durch. Jeder Durchgang hat seine Aufgabe. Im ersten spielst du, was hilft, und
        lernst den Talon kennen. Im zweiten legst du dir außerdem die Dreiergruppen für den dritten
        zurecht. Und im dritten ist eine Karte, an der du vorbeiziehst, vielleicht für immer
        verloren.


        Leg dir ruhig einen Stift bereit und schreib den Talon mit.
    expect:
      turned_up: 0
      winnable: true
  - move: AC to F
    shows: JH
    say:
      en: The columns come first, as always. The ace goes up, and J♥ turns up.
      de: Wie immer kommen zuerst die Spalten dran. Das Ass geht hoch und deckt B♥ auf.
    expect:
      columns: {4: JH}
      hidden: {4: 2}
      foundations: AC
  - move: 3H to 5
    shows: 9S
    say:
      en: >-
        Two moves turn up a card, and neither spoils the other, so we make both. First the red three
        goes on the black four.
      de: >-
        Zwei Züge decken eine Karte auf, und keiner stört den anderen, also machen wir beide. Zuerst
        kommt die rote Drei auf die schwarze Vier.
    expect:
      columns: {3: 9S, 5: 4C 3H}
      hidden: {3: 1}
  - move: JH to 7
    shows: 7C
    say:
      en: >-
        Then the jack goes on the queen. 10♠ could follow him and empty column 1, but that can wait
        until there is a king.
      de: >-
        Dann der Bube auf die Dame. 10♠ könnte ihm folgen und Spalte 1 leeren, aber das hat Zeit,
        bis ein König da ist.
    expect:
      columns: {4: 7C, 7: QS JH}
      hidden: {4: 1}
    highlight: [10S]

  - section: {en: "First pass: getting to know the stock", de: "Erster Durchgang: den Talon kennenlernen"}
    move: draw
    shows: 4S 7H 8H
    say:
      en: Nothing else turns up a card, so we draw. Note all three cards, not just the top one.
      de: >-
        Sonst lässt sich nichts aufdecken, also ziehen wir. Merk dir alle drei Karten, nicht nur die
        oberste.
    expect: {waste: 8H}
  - move: 8H to 3
    ask:
      en: Is the red eight worth taking?
      de: Lohnt es sich, die rote Acht zu nehmen?
    say:
      en: >-
        The red eight is worth taking, because it has a job to do at once: it will carry 7♣, which
        lies on a hidden card.
      de: >-
        Die rote Acht lohnt sich, denn sie bekommt sofort etwas zu tun: Sie trägt 7♣, unter der noch
        eine Karte verdeckt liegt.
    expect:
      columns: {3: 9S 8H}
      waste: 7H
      winnable: true
    highlight: [7C]
  - move: 7C to 3
    shows: 8D
    say:
      en: 8♦ turns up, the last card of column 4.
      de: Das deckt 8♦ auf, die letzte Karte in Spalte 4.
    expect:
      columns: {3: 9S 8H 7C, 4: 8D}
      hidden: {4: 0}
  - move: draw
    shows: 3D 3S KH
    say:
      en: >-
        A red king, and Q♠ is sitting on six hidden cards. This is the king we were waiting for.
      de: >-
        Ein roter König, und D♠ sitzt auf sechs verdeckten Karten. Auf diesen König haben wir
        gewartet.
    expect: {waste: KH}
  - move: 10S to 7
    ask:
      en: How do you make room for K♥?
      de: Wie schaffst du Platz für K♥?
    say:
      en: The ten goes on J♥. Now that a king is waiting, emptying its column has a purpose.
      de: >-
        Die Zehn kommt auf B♥. Jetzt, da ein König wartet, hat es einen Sinn, ihre Spalte zu leeren.
    expect:
      columns: {1: empty, 7: QS JH 10S}
      winnable: true
  - KH to 1
  - move: QS to 1
    shows: JC
    say:
      en: >-
        The king takes the column, the queen brings her run across, and our longest column starts to
        open.
      de: >-
        Der König bezieht die Spalte, die Dame bringt ihre Folge mit, und unsere längste Spalte
        öffnet sich.
    expect:
      columns: {1: KH QS JH 10S, 7: JC}
      hidden: {7: 5}
  - move: JC to 2
    shows: 2S
    say:
      en: The new card fits on Q♦ straight away.
      de: Die neue Karte passt gleich auf D♦.
    expect:
      columns: {2: QD JC, 7: 2S}
      hidden: {7: 4}
  - move: 2S to 5
    shows: 5S
    say:
      en: >-
        The next one fits too. Its ace has not appeared, so the two goes on 3♥, and 5♠ turns up.
      de: >-
        Auch die nächste passt. Ihr Ass fehlt noch, also kommt die Zwei auf 3♥ und deckt 5♠ auf.
    expect:
      columns: {5: 4C 3H 2S, 7: 5S}
      hidden: {7: 3}
  - move: draw
    shows: AD 8C 9C
    say:
      en: 9♣ has no red ten to go to. A♦ lies two cards beneath it; remember that.
      de: Für 9♣ gibt es keine rote Zehn. Zwei Karten tiefer liegt A♦; behalte das im Kopf.
    expect: {waste: 9C}
  - draw shows 9H 5D 10H
  - move: 10H to 2
    say:
      en: 10♥ is worth taking for the sake of 9♠, which still covers a card in column 3.
      de: 10♥ nehmen wir wegen 9♠, unter der in Spalte 3 noch eine Karte verdeckt liegt.
    expect:
      columns: {2: QD JC 10H}
      waste: 5D
    highlight: [9S]
  - 9S to 2 shows 2C
  - move: 2C to F
    say:
      en: >-
        The nine has moved, 2♣ has gone up from under it, and column 3 is free for the next king.
      de: >-
        Die Neun ist umgezogen, die Zwei darunter hochgegangen, und Spalte 3 ist frei für den
        nächsten König.
    expect:
      columns: {3: empty}
      foundations: 2C
  - draw shows 4H AH KD
  - move: KD to 3
    say:
      en: >-
        No queen is waiting for this king. But he lies on A♥, and that ace will let 2♥ leave five
        hidden cards. That is worth a column.
      de: >-
        Auf diesen König wartet keine Dame. Aber er liegt auf A♥, und mit diesem Ass kann 2♥ ihre
        fünf verdeckten Karten verlassen. Das ist eine Spalte wert.
    expect:
      columns: {3: KD}
      waste: AH
    highlight: [2H]
  - AH to F
  - move: 2H to F
    shows: 7D
    say:
      en: >-
        Ace and two go up, and 7♦ turns up. 4♥ would now fit on 5♠, but no black three in the
        columns is asking for it, so we leave it.
      de: >-
        Ass und Zwei gehen hoch, und 7♦ kommt zum Vorschein. 4♥ würde jetzt auf 5♠ passen, aber in
        den Spalten wartet keine schwarze Drei auf sie, also bleibt sie liegen.
    expect:
      columns: {6: 7D}
      hidden: {6: 4}
      foundations: 2C 2H
    highlight: [5S]
  - draw shows 6H AS 6D
  - move: 6D to 2
    say:
      en: This six does two things at once. It makes a place for 5♠, and it clears the way to A♠.
      de: >-
        Diese Sechs leistet zweierlei: Sie schafft einen Platz für 5♠ und gibt den Weg zu A♠ frei.
    expect:
      columns: {2: QD JC 10H 9S 8H 7C 6D}
      waste: AS
    highlight: [5S]
  - 5S to 2 shows 9D
  - 9D to 1 shows 6S
  - move: 6S to 6
    shows: 7S
    say:
      en: >-
        Three moves in a row, and each brings a new card to light. Column 7 has nothing left to
        hide.
      de: >-
        Drei Züge am Stück, und jeder bringt eine neue Karte ans Licht. Spalte 7 hat nichts mehr zu
        verbergen.
    expect:
      columns: {6: 7D 6S, 7: 7S}
      hidden: {7: 0}
  - move: AS to F
    say:
      en: >-
        Now for the ace. Look at what comes next on the waste: 6♥, 4♥ and 5♦. That five is just what
        4♣ needs in order to leave its four hidden cards.
      de: >-
        Nun das Ass. Sieh dir an, was in der Ablage folgt: 6♥, 4♥ und 5♦. Genau diese Fünf braucht
        4♣, um ihre vier verdeckten Karten zu verlassen.
    expect:
      foundations: 2C 2H AS
      waste: 6H
    highlight: [4C]
  - move: 6H to 7
    say:
      en: So we dig for it. The six fits on 7♠.
      de: Also graben wir nach ihr. Die Sechs passt auf 7♠.
    expect:
      columns: {7: 7S 6H}
      waste: 4H
  - 2S to F
  - 3H to F
  - move: 4H to F
    say:
      en: 2♠ followed its ace and freed 3♥, so the four can go up behind the three.
      de: >-
        2♠ ist ihrem Ass gefolgt und hat 3♥ freigegeben, also kann nach der Drei auch die Vier hoch.
    expect:
      foundations: 2C 4H 2S
      waste: 5D
  - 5D to 6
  - move: 4C to 6
    shows: 10C
    say:
      en: >-
        The five is out, the four moves, and 10♣ turns up. 9♥ would fit on it, but would carry
        nothing that needs it: 8♣ already has 9♦ to go to. We can afford to see the rest of the
        stock first.
      de: >-
        Die Fünf ist draußen, die Vier zieht um und deckt 10♣ auf. Auf die würde 9♥ passen, aber
        noch wird sie dort nicht gebraucht: Für 8♣ ist schon 9♦ da. Wir sehen uns lieber den Rest
        des Talons an.
    expect:
      columns: {5: 10C, 6: 7D 6S 5D 4C}
      hidden: {5: 3}
    highlight: [9D]
  - draw shows QH QC 10D
  - move: draw
    shows: KC 5H JD
    say:
      en: >-
        Neither 10♦ nor J♦ can be played, but now we know the whole stock. Time to make a plan.


        Three columns still hide cards. 7♦ needs a black eight, and 8♣ is in the stock. Q♦ needs a
        black king. 10♣ needs a red jack, and J♥ is taken, so it must be J♦. He in turn needs a
        black queen, and the only one to be had is Q♣, who can go on K♦. She is the card to watch.
      de: >-
        Weder 10♦ noch B♦ lässt sich spielen, aber jetzt kennen wir den ganzen Talon. Zeit für einen
        Plan.


        Drei Spalten verbergen noch Karten. 7♦ braucht eine schwarze Acht, und 8♣ liegt im Talon. D♦
        braucht einen schwarzen König. 10♣ braucht einen roten Buben, und weil B♥ besetzt ist, muss
        es B♦ sein. Der wiederum braucht eine schwarze Dame, und zu haben ist nur D♣, die auf K♦
        passt. Auf sie kommt es an.
    expect:
      waste: JD
      hidden: {2: 1, 5: 3, 6: 4, 7: 0}

  - section: {en: "Second pass: preparing the third", de: "Zweiter Durchgang: den dritten vorbereiten"}
    move: redeal
    say:
      en: >-
        Fourteen cards are left, and they will fall like this: 4♠ 7♥ 3♦, then 3♠ A♦ 8♣, then 9♣ 9♥
        Q♥, then Q♣ 10♦ K♣, then 5♥ J♦.


        Q♣ is the tenth card, at the bottom of her triple. She will be on top in the last pass if we
        take exactly one card ahead of her, or exactly four. J♦ is no worry, since the last card is
        always offered.
      de: >-
        Vierzehn Karten sind übrig, und sie fallen so: 4♠ 7♥ 3♦, dann 3♠ A♦ 8♣, dann 9♣ 9♥ D♥, dann
        D♣ 10♦ K♣, dann 5♥ B♦.


        D♣ ist die zehnte Karte und liegt in ihrer Gruppe ganz unten. Im letzten Durchgang liegt sie oben,
        wenn wir vor ihr genau eine Karte herausnehmen oder genau vier. Um B♦ müssen wir uns nicht sorgen,
        an die letzte Karte kommst du immer heran.
    expect: {waste: empty}
  - move: draw
    shows: 4S 7H 3D
    say:
      en: >-
        3♦ fits on 4♣, but we need not decide yet. If we play the whole of the next triple, it will
        be on top again.
      de: >-
        3♦ passt auf 4♣, aber das müssen wir noch nicht entscheiden. Wenn wir die nächste Gruppe
        ganz abspielen, liegt sie wieder oben.
    expect: {waste: 3D}
    highlight: [4C]
  - draw shows 3S AD 8C
  - move: 8C to 1
    say:
      en: Here is the eight for 7♦. That is one card taken.
      de: Da ist die Acht für 7♦. Das ist die erste Karte.
    expect:
      columns: {1: KH QS JH 10S 9D 8C}
      waste: AD
    highlight: [7D]
  - AD to F
  - move: 3S to F
    say:
      en: >-
        The ace and the three both go up, and with the diamonds still to be started we want that
        ace. That makes three cards taken.
      de: >-
        Ass und Drei gehen hoch; ohne dieses Ass käme Karo gar nicht in Gang. Damit sind es drei
        Karten.
    expect:
      foundations: 2C AD 4H 3S
      waste: 3D
  - move: 3D to 6
    mark: good
    ask:
      en: Three cards have left the stock ahead of Q♣. What does she need now?
      de: Drei Karten vor D♣ haben den Talon verlassen. Was fehlt ihr noch?
    say:
      en: >-
        Q♣ needs a fourth card taken. In the columns this three does nothing at all, but taking it
        makes Q♣ the sixth card of the last pass. Moves between the columns can come before it or
        after, as long as you take it before you draw.
      de: >-
        Vor D♣ muss noch eine vierte Karte weg. In den Spalten nützt diese Drei gar nichts, aber
        ohne sie ist D♣ im letzten Durchgang die sechste Karte. Züge zwischen den Spalten kannst du
        vorher oder nachher machen; Hauptsache, du nimmst die Drei, bevor du ziehst.
    expect:
      columns: {6: 7D 6S 5D 4C 3D}
      waste: 7H
      winnable: true
  - move: 7D to 1
    shows: 5C
    say:
      en: Now the seven uses the eight that we fetched for it, and 5♣ turns up.
      de: Jetzt nutzt die Sieben die Acht, die wir für sie geholt haben, und deckt 5♣ auf.
    expect:
      columns: {1: KH QS JH 10S 9D 8C 7D 6S 5D 4C 3D, 6: 5C}
      hidden: {6: 3}
  - move: 7S to 4
    say:
      en: K♣ is two draws away, and this empties a column for him.
      de: K♣ kommt beim übernächsten Ziehen, und dieser Zug leert eine Spalte für ihn.
    expect: {columns: {4: 8D 7S 6H, 7: empty}}
  - move: 5C to 4
    shows: 8S
    say:
      en: The five goes on 6♥, and 8♠ turns up.
      de: Die Fünf kommt auf 6♥ und deckt 8♠ auf.
    expect:
      columns: {4: 8D 7S 6H 5C, 6: 8S}
      hidden: {6: 2}
  - move: draw
    shows: 9C 9H QH
    mark: good
    ask:
      en: 7♥ fits on the new eight, and 4♠ under it could go up. What do you play?
      de: 7♥ passt auf die neue Acht, und 4♠ darunter könnte hoch. Was spielst du?
    say:
      en: >-
        We draw, and leave both 7♥ and 4♠, although they could be played. We have taken our four
        cards, and a fifth or a sixth would bury the queen again. The last pass will now begin 4♠ 7♥
        9♣, then 9♥ Q♥ Q♣.
      de: >-
        Wir ziehen weiter und lassen 7♥ und 4♠ liegen, obwohl beide spielbar wären. Unsere vier
        Karten haben wir, eine fünfte oder sechste würde die Dame wieder begraben. So beginnt der
        letzte Durchgang mit 4♠ 7♥ 9♣, dann folgt 9♥ D♥ D♣.
    expect:
      waste: QH
      winnable: true
    variations:
      - moves:
          - move: 7H to 6
            mark: blunder
            say:
              en: Two more cards out of the stock look like a gain.
              de: Zwei Karten weniger im Talon, das sieht nach einem Gewinn aus.
            expect:
              columns: {6: 8S 7H}
              waste: 4S
              winnable: false
          - 4S to F
          - draw shows 9C 9H QH
          - draw shows QC 10D KC
          - KC to 7
          - draw shows 5H JD
          - redeal
          - draw shows 9C 9H QH
          - QH to 7
          - move: draw
            shows: QC 10D 5H
            say:
              en: >-
                But this is the last pass, and Q♣ lies at the bottom of her triple. 5♥ can go up, but 10♦
                has no free black jack. Without the queen there is no place for J♦, and 10♣ will never leave
                its three hidden cards.
              de: >-
                Aber das ist der letzte Durchgang, und D♣ liegt in ihrer Gruppe ganz unten. 5♥ kann noch
                hoch, doch für 10♦ ist kein schwarzer Bube frei. Ohne die Dame findet B♦ keinen Platz, und
                10♣ kommt nie von ihren drei verdeckten Karten herunter.
            expect:
              waste: 5H
              illegal: [QC to 3]
              winnable: false
            highlight: [10C]
  - draw shows QC 10D KC
  - move: KC to 7
    say:
      en: The king comes behind Q♣ in the stock, so taking him does not move her.
      de: Der König kommt im Talon erst nach D♣, ihn zu nehmen verschiebt sie also nicht.
    expect:
      columns: {7: KC}
      waste: 10D
  - move: draw
    shows: 5H JD
    mark: good
    ask:
      en: Q♦ could move to the new king and turn up a card. Is this the moment?
      de: D♦ könnte auf den neuen König und eine Karte aufdecken. Ist das der richtige Moment?
    say:
      en: >-
        Q♦ stays where she is, although she fits on the king. There is one place for a red queen,
        and two queens want it. In the last pass Q♥ will lie on 9♥, the nine that 8♠ needs to leave
        its two hidden cards. Q♦ hides only one, and she can wait for the other black king, who must
        be face down somewhere.
      de: >-
        D♦ bleibt liegen, obwohl sie auf den König passt. Es gibt einen Platz für eine rote Dame,
        und zwei wollen ihn. Im letzten Durchgang liegt D♥ auf 9♥, und diese Neun braucht 8♠, um
        ihre zwei verdeckten Karten zu verlassen. D♦ verbirgt nur eine und kann auf den anderen
        schwarzen König warten, der irgendwo verdeckt liegen muss.
    expect:
      waste: JD
      winnable: true
    highlight: [QD, 8S]
    variations:
      - moves:
          - move: QD to 7
            shows: 4D
            mark: blunder
            say:
              en: 4♦ turns up and is no use yet. The place on the king is gone.
              de: Das deckt 4♦ auf, die noch nichts nützt. Der Platz auf dem König ist vergeben.
            expect:
              columns: {2: 4D, 7: KC QD JC 10H 9S 8H 7C 6D 5S}
              hidden: {2: 0}
              winnable: false
          - draw shows 5H JD
          - redeal
          - draw shows 4S 7H 9C
          - draw shows 9H QH QC
          - move: QC to 3
            say:
              en: >-
                Now Q♥ is stuck on the waste, with 9♥ beneath her. 8♠ has no red nine, and the 2♦ and 3♣
                that it hides hold up two foundations. The game can no longer be won.
              de: >-
                Nun steckt D♥ in der Ablage fest und mit ihr 9♥. Für 8♠ gibt es keine rote Neun, und unter
                ihr liegen 2♦ und 3♣, ohne die zwei Fundamente nicht weiterkommen. Das Spiel ist nicht mehr
                zu gewinnen.
            expect:
              columns: {3: KD QC}
              waste: QH
              illegal: [QH to 7]
              winnable: false
            highlight: [8S]

  - section: {en: "Third pass: the harvest", de: "Dritter Durchgang: die Ernte"}
    move: redeal
    say:
      en: >-
        This is the last time that we may turn the waste over. Nine cards remain: 4♠ 7♥ 9♣, then 9♥
        Q♥ Q♣, then 10♦ 5♥ J♦.
      de: >-
        Zum letzten Mal dürfen wir die Ablage wenden. Neun Karten sind übrig: 4♠ 7♥ 9♣, dann 9♥ D♥
        D♣, dann 10♦ 5♥ B♦.
    expect: {waste: empty}
  - move: draw
    shows: 4S 7H 9C
    say:
      en: >-
        9♣ has no place yet. These three stay at the bottom of the waste, and we can only get back
        to them by playing everything that lands on top.
      de: >-
        Für 9♣ gibt es noch keinen Platz. Diese drei bleiben unten in der Ablage, und wir erreichen
        sie nur wieder, wenn wir alles abspielen, was darauf landet.
    expect: {waste: 9C}
  - draw shows 9H QH QC
  - move: QC to 3
    say:
      en: There she is, on top, exactly as we counted a whole pass ago.
      de: Da ist sie, obenauf, genau wie wir es einen Durchgang zuvor abgezählt haben.
    expect:
      columns: {3: KD QC}
      waste: QH
  - move: QH to 7
    ask:
      en: The moment has come to use the place on K♣. Who gets it?
      de: Jetzt wird der Platz auf K♣ vergeben. Wer bekommt ihn?
    say:
      en: The red queen takes the place that we kept for her, and lets the nine out.
      de: Die rote Dame nimmt den Platz, den wir ihr freigehalten haben, und gibt die Neun frei.
    expect:
      columns: {7: KC QH}
      waste: 9H
      winnable: true
  - 9H to 5
  - move: 8S to 5
    shows: 3C
    say:
      en: The nine goes on 10♣ and the eight on the nine. 3♣ turns up.
      de: Die Neun kommt auf 10♣, die Acht auf die Neun, und 3♣ liegt offen.
    expect:
      columns: {5: 10C 9H 8S, 6: 3C}
      hidden: {6: 1}
    highlight: [10C]
  - 3C to F shows 2D
  - move: 2D to F
    say:
      en: Both of the cards that column 6 was hiding go straight up.
      de: Beide Karten, die Spalte 6 noch verborgen hat, gehen direkt hoch.
    expect:
      columns: {6: empty}
      foundations: 3C 2D 4H 3S
  - draw shows 10D 5H JD
  - move: JD to 3
    say:
      en: The last card of the stock, and his queen is ready for him.
      de: Die letzte Karte des Talons, und ihre Dame liegt schon bereit.
    expect:
      columns: {3: KD QC JD}
      waste: 5H
  - move: 10C to 3
    shows: JS
    say:
      en: This is the move that we planned at the end of the first pass. J♠ turns up.
      de: Diesen Zug haben wir am Ende des ersten Durchgangs geplant. Er deckt B♠ auf.
    expect:
      columns: {3: KD QC JD 10C 9H 8S, 5: JS}
      hidden: {5: 2}
  - move: JS to 7
    shows: KS
    say:
      en: The jack goes to Q♥, where he can carry 10♦, and under him is the second black king.
      de: >-
        Der Bube geht zu D♥, wo er 10♦ tragen kann, und unter ihm liegt der zweite schwarze König.
    expect:
      columns: {5: KS, 7: KC QH JS}
      hidden: {5: 1}
  - KS to 6 shows 6C
  - move: QD to 6
    shows: 4D
    say:
      en: >-
        The king takes the empty column, and the patient Q♦ joins him. All 21 hidden cards are face
        up.
      de: >-
        Der König nimmt die leere Spalte, und D♦ wird für ihre Geduld belohnt. Alle 21 verdeckten
        Karten liegen offen.
    expect:
      columns: {2: 4D, 6: KS QD JC 10H 9S 8H 7C 6D 5S}
      hidden: {2: 0}
      turned_up: 21

  - section: {en: Clearing up, de: Aufräumen}
    move: 5H to F
    say:
      en: >-
        We have not quite won, because the waste still has to come off in order. The five goes up,
        and the ten and the nine have places in column 7.
      de: >-
        Ganz gewonnen ist das Spiel noch nicht, denn die Ablage muss der Reihe nach herunter. Die Fünf geht
        hoch, und für Zehn und Neun ist Platz in Spalte 7.
    expect:
      foundations: 3C 2D 5H 3S
      waste: 10D
  - 10D to 7
  - 9C to 7
  - 3D to F
  - 4C to F
  - 5C to F
  - move: 6H to F
    say:
      en: 7♥ is bound for the foundation. For that we had to get at 6♥, by way of 3♦, 4♣ and 5♣.
      de: >-
        7♥ soll aufs Fundament. Dafür mussten wir an 6♥ heran, und der Weg führte über 3♦, 4♣ und
        5♣.
    expect:
      columns: {4: 8D 7S}
      foundations: 5C 3D 6H 3S
  - 7H to F
  - move: 4S to F
    say:
      en: >-
        The two cards that we turned down in the second pass are the last to leave the waste. From
        here everything goes up.
      de: >-
        Die beiden Karten, die wir im zweiten Durchgang verschmäht haben, verlassen die Ablage als
        letzte. Von hier an geht alles hoch.
    expect:
      foundations: 5C 3D 7H 4S
      waste: empty
  - 4D to F
  - 5D to F
  - 5S to F
  - 6S to F
  - 6C to F
  - 6D to F
  - 7D to F
  - 7S to F
  - 7C to F
  - 8C to F
  - 8S to F
  - 8D to F
  - 8H to F
  - 9D to F
  - 9H to F
  - 9S to F
  - 9C to F
  - 10S to F
  - 10C to F
  - 10H to F
  - 10D to F
  - JH to F
  - JD to F
  - JC to F
  - JS to F
  - QS to F
  - QC to F
  - QD to F
  - QH to F
  - KH to F
  - KD to F
  - KS to F
  - move: KC to F
    say:
      en: >-
        Won, and the game was decided in the second pass. Once you have seen the stock, work out
        which card you cannot do without, count its place, and take just as many cards ahead of it
        as will bring it to the top.
      de: >-
        Gewonnen, und entschieden wurde das Spiel im zweiten Durchgang. Sobald du den Talon kennst,
        überleg, auf welche Karte du nicht verzichten kannst. Zähl ihren Platz ab und nimm vor ihr
        gerade so viele Karten heraus, dass sie oben landet.
    expect: {won: true}
