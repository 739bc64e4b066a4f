format: 1
title:
  en: The sample game to its end
  de: Das Beispielspiel bis zum Ende
summary:
  en: From move 19 to the win, with a real decision for each habit.
  de: Von Zug 19 bis zum Sieg, mit einer echten Entscheidung für jede Gewohnheit.
rules: {draw: 1, passes: unlimited}
deal:
  columns:
    - / KH QS
    - / KC QD JS 10H
    - 5D 4H / 9C 8D 7C 6H
    - 2D / 6S 5H 4S 3D
    - empty
    - 6C 3C 3S 4C / 8C
    - 5C 3H AD QH / 4D
  foundations: 2H 2C
  waste: 9D
  stock: AS 5S KD KS 2S 7H JD 10S 6D 7S 7D 8S 8H 9H 9S 10D 10C JH JC QC
moves:
  - section: {en: Where the record ends, de: Wo die Aufzeichnung endet}
    say:
      en: >-
        This is the table after move 19 of the sample game, where the original record ends. It does not
        name the eleven cards still hidden or the twenty in the stock. We have chosen them for this
        lesson, so that each habit gets a real decision. The reasons use only what you can see.
      de: >-
        So liegt der Tisch nach Zug 19 des Beispielspiels, wo die ursprüngliche Aufzeichnung endet. Die
        elf noch verdeckten Karten und die zwanzig im Talon nennt sie nicht. Wir haben sie für diese
        Lektion so gewählt, dass jede Gewohnheit einmal auf die Probe gestellt wird. Die Begründungen
        stützen sich nur auf das, was du sehen kannst.
    expect: {hidden: {3: 2, 4: 1, 6: 4, 7: 4}, turned_up: 10, winnable: true}
  - move: 9C to 2
    shows: 4H
    ask:
      en: One move has been waiting all this time. Which?
      de: Ein Zug wartet schon die ganze Zeit. Welcher?
    say:
      en: >-
        At last the black nine goes on the red ten, with its whole run, and turns up 4♥. Always search the
        table before you draw.
      de: >-
        Endlich kommt die schwarze Neun mit ihrer ganzen Folge auf die rote Zehn und deckt 4♥ auf. Such
        immer erst den Tisch ab, bevor du ziehst.
    expect: {columns: {2: KC QD JS 10H 9C 8D 7C 6H, 3: 4H}, hidden: {3: 1}}
  - move: draw
    shows: AS
    say:
      en: Now the table really has nothing to offer, and it is time for the stock. It gives us A♠.
      de: Jetzt bietet der Tisch wirklich nichts mehr, und der Talon ist an der Reihe. Er bringt A♠.
  - move: AS to F
    say:
      en: An ace needs no thought. Up it goes.
      de: Bei einem Ass gibt es nichts zu überlegen. Hoch damit.
    expect: {foundations: 2C 2H AS, waste: 9D}

  - section: {en: The longest column first, de: Die längste Spalte zuerst}
    move: draw
    shows: 5S
    say:
      en: The next card is 5♠. Before you play it, ask what it would do for you.
      de: Die nächste Karte ist 5♠. Frag dich, was sie dir bringt, bevor du sie spielst.
  - move: 5S to 2
    say:
      en: It makes a place for a red four, and two of those are sitting on hidden cards.
      de: Sie schafft Platz für eine rote Vier, und davon sitzen gleich zwei auf verdeckten Karten.
    expect: {columns: {2: KC QD JS 10H 9C 8D 7C 6H 5S}, waste: 9D}
  - move: 4D to 2
    shows: QH
    mark: good
    ask:
      en: Two red fours, one black five. Which four gets it?
      de: Zwei rote Vieren, eine schwarze Fünf. Welche Vier bekommt sie?
    say:
      en: >-
        4♦ lay on four hidden cards, 4♥ lies on one. The four left behind may have a long wait, so let it
        be the one that blocks less. Besides, hearts are up to the two, so 4♥ needs only 3♥ to go up,
        while diamonds have not even started. Column 7 shows Q♥.
      de: >-
        4♦ lag auf vier verdeckten Karten, 4♥ liegt auf einer. Die Vier, die zurückbleibt, muss vielleicht
        lange warten; also soll es die sein, die weniger versperrt. Außerdem liegt Herz schon bis zur Zwei
        oben: 4♥ fehlt nur 3♥ zum Fundament, während Karo noch gar nicht begonnen hat. In Spalte 7
        erscheint D♥.
    expect:
      columns: {2: KC QD JS 10H 9C 8D 7C 6H 5S 4D, 7: QH}
      hidden: {3: 1, 7: 3}
      winnable: true
    highlight: [4H]
    variations:
      - moves:
          - move: 4H to 2
            shows: 5D
            mark: dubious
            say:
              en: >-
                This turns up 5♦ and leaves nothing hidden in column 3, which looks tidy. But 4♦ now needs
                the other black five, or A♦ to start its foundation. Both happen to lie under it, and the
                game is lost. The more cards a column hides, the likelier such an accident is.
              de: >-
                Das deckt 5♦ auf, und in Spalte 3 ist nichts mehr verdeckt. Sieht ordentlich aus. Aber 4♦
                braucht nun die andere schwarze Fünf oder A♦ für ihr Fundament. Beide liegen ausgerechnet
                unter ihr, und das Spiel ist verloren. Je mehr Karten eine Spalte verbirgt, desto eher
                passiert so etwas.
            expect:
              columns: {2: KC QD JS 10H 9C 8D 7C 6H 5S 4H, 3: 5D}
              hidden: {3: 0, 7: 4}
              winnable: false
            highlight: [4D]

  - section: {en: "Which king?", de: "Welcher König?"}
    move: draw
    shows: KD
    say:
      en: >-
        The queen needs a black king, and K♣ is taken. We draw, and get a king: K♦.
      de: >-
        Die Dame braucht einen schwarzen König, und K♣ ist besetzt. Wir ziehen, und es kommt tatsächlich
        ein König: K♦.
  - move: draw
    shows: KS
    mark: good
    ask:
      en: Column 5 is empty, and here is a king. What do you do?
      de: Spalte 5 ist leer, und hier ist ein König. Was tust du?
    say:
      en: >-
        We let him pass. A red king is no use to Q♥, who sits on three hidden cards, and we have only one
        empty column. K♠ has not appeared yet, and K♦ will still be in the waste if we want him. This time
        patience pays at once.
      de: >-
        Wir lassen ihn liegen. Ein roter König nützt D♥ nichts, die auf drei verdeckten Karten sitzt, und
        wir haben nur eine leere Spalte. K♠ ist noch nicht aufgetaucht, und K♦ läuft uns auf der Ablage
        nicht weg. Diesmal lohnt sich die Geduld sofort.
    expect: {winnable: true}
    highlight: [QH]
    variations:
      - moves:
          - move: KD to 5
            mark: dubious
            say:
              en: The column is filled, and no card on the table is any better off.
              de: Die Spalte ist gefüllt, und keiner Karte auf dem Tisch ist damit geholfen.
            expect: {columns: {5: KD}, waste: 9D, winnable: false}
          - move: draw
            shows: KS
            say:
              en: >-
                Here is the king that Q♥ wanted, one card too late. As the cards lie, no other column will
                ever come free, and the queen stays where she is.
              de: >-
                Da ist der König, den D♥ gebraucht hätte, eine Karte zu spät. So wie die Karten liegen,
                wird keine andere Spalte mehr frei, und die Dame bleibt, wo sie ist.
            expect: {illegal: [QH to 5], winnable: false}
            highlight: [QH]
  - move: KS to 5
    say:
      en: This king has a job to do, so he gets the column.
      de: Dieser König hat eine Aufgabe, also bekommt er die Spalte.
    expect: {columns: {5: KS}, waste: KD}
  - move: QH to 5
    shows: AD
    say:
      en: Q♥ joins him and turns up A♦, the last ace.
      de: D♥ kommt zu ihm und deckt A♦ auf, das letzte Ass.
    expect: {columns: {5: KS QH, 7: AD}, hidden: {7: 2}}
  - move: AD to F
    shows: 3H
    say:
      en: >-
        All four foundations are under way, and column 7 goes on giving: 3♥.
      de: >-
        Alle vier Fundamente sind eröffnet, und Spalte 7 liefert weiter: 3♥.
    expect: {columns: {7: 3H}, hidden: {7: 1}, foundations: 2C AD 2H AS}
  - move: 3H to F
    shows: 5C
    say:
      en: The three follows 2♥ and turns up 5♣, the last hidden card of the longest column.
      de: Die Drei folgt auf 2♥ und deckt 5♣ auf, die letzte verdeckte Karte der längsten Spalte.
    expect: {columns: {7: 5C}, hidden: {7: 0}, foundations: 2C AD 3H AS}
  - move: 4H to F
    shows: 5D
    ask:
      en: Which card can be turned up next?
      de: Wo lässt sich die nächste Karte aufdecken?
    accept: [4H to 7]
    say:
      en: >-
        The four that had to wait gets its turn after all, and shows 5♦. On 5♣ it would have done the same
        work.
      de: >-
        Nun kommt auch die Vier dran, die warten musste, und deckt 5♦ auf. Auf 5♣ hätte sie dasselbe
        geleistet.
    expect:
      columns: {3: 5D}
      hidden: {3: 0}
      foundations: 2C AD 4H AS
      only_moves: [4S to 3, JS to 5, 4D to 7]

  - section: {en: Moves to leave out, de: Überflüssige Züge}
    move: draw
    shows: 2S
    ask:
      en: Three moves are possible on the table. Is any of them worth making?
      de: Auf dem Tisch sind drei Züge möglich. Lohnt sich einer davon?
    say:
      en: >-
        4♠, J♠ and 4♦ could each change columns, but would only swap one place for another just like it.
        No card turns up, and no column empties. So we leave them alone and draw 2♠.
      de: >-
        4♠, B♠ und 4♦ könnten die Spalte wechseln, würden aber nur einen Platz gegen einen gleichwertigen
        tauschen. Keine Karte wird aufgedeckt, keine Spalte wird frei. Also lassen wir sie liegen und
        ziehen 2♠.
    highlight: [4S, JS, 4D]
    variations:
      - moves:
          - move: JS to 5
            say:
              en: >-
                Eight cards travel, and one red queen is free instead of the other. It does no harm, but
                the same five cards are hidden as before.
              de: >-
                Acht Karten ziehen um, und statt der einen roten Dame ist die andere frei. Das schadet
                nicht, aber es sind dieselben fünf Karten verdeckt wie zuvor.
            expect: {columns: {2: KC QD, 5: KS QH JS 10H 9C 8D 7C 6H 5S 4D}, hidden: {4: 1, 6: 4}}
  - move: 2S to F
    say:
      en: It would fit on 3♦, but a two is never needed for building. It goes up.
      de: Sie würde auf 3♦ passen, aber eine Zwei wird nie zum Bauen gebraucht. Sie geht hoch.
    expect: {foundations: 2C AD 4H 2S, waste: KD}
    highlight: [3D]
  - move: draw
    shows: 7H
    say:
      en: >-
        Two cards still block hidden ones: 6♠ wants a red seven, and 8♣ a red nine. Here is 7♥.
      de: >-
        Zwei Karten sitzen noch auf verdeckten: 6♠ sucht eine rote Sieben, 8♣ eine rote Neun. Hier ist 7♥.
    highlight: [6S, 8C]
  - move: 7H to 6
    say:
      en: >-
        The seven goes on 8♣ to receive the six. That does not trap the eight, which can take its run
        along when a red nine is ready.
      de: >-
        Die Sieben kommt auf 8♣, um die Sechs aufzunehmen. Die Acht sitzt deshalb nicht fest: Sobald eine
        rote Neun bereitliegt, nimmt sie ihre Folge mit.
    expect: {columns: {6: 8C 7H}, waste: KD}
  - move: 6S to 6
    shows: 2D
    say:
      en: The run moves across and turns up 2♦.
      de: Die Folge zieht hinüber und deckt 2♦ auf.
    expect: {columns: {4: 2D, 6: 8C 7H 6S 5H 4S 3D}, hidden: {4: 0}}
  - move: 2D to F
    say:
      en: The two goes up at once, and column 4 is empty.
      de: Die Zwei geht sofort hoch, und Spalte 4 ist leer.
    expect: {columns: {4: empty}, foundations: 2C 2D 4H 2S}

  - section: {en: A card that stays down, de: Eine Karte bleibt unten}
    move: 3D to F
    say:
      en: >-
        From the threes on, ask who might still need the card. Only a black two fits on 3♦, and both are
        up. So it can go.
      de: >-
        Von der Drei an fragst du, wer die Karte noch brauchen könnte. Auf 3♦ passt nur eine schwarze
        Zwei, und beide liegen oben. Sie kann also gehen.
    expect: {columns: {6: 8C 7H 6S 5H 4S}, foundations: 2C 3D 4H 2S}
  - move: 4D to F
    say:
      en: >-
        The black threes are still missing, but neither will need 4♦: their twos are up, so they can go
        straight to the foundations.
      de: >-
        Die schwarzen Dreien fehlen noch, aber keine wird 4♦ brauchen: Ihre Zweien liegen oben, sie können
        also direkt aufs Fundament.
    expect: {columns: {2: KC QD JS 10H 9C 8D 7C 6H 5S}, foundations: 2C 4D 4H 2S}
  - move: KD to 4
    mark: good
    ask:
      en: 5♦ could go up next. Should it, or is there something better?
      de: Als Nächstes könnte 5♦ hoch. Soll sie das, oder gibt es etwas Besseres?
    say:
      en: >-
        5♦ stays down. 4♣ has not appeared, and cannot go up before 3♣ does, so it may well need a red
        five. 5♥ is taken, which leaves this one.


        K♦, on the other hand, can have the empty column now. The other three kings are settled, and
        moving him frees 9♦, which 8♣ is waiting for.
      de: >-
        5♦ bleibt unten. 4♣ ist noch nicht aufgetaucht und kann erst nach 3♣ hoch; gut möglich also, dass
        sie eine rote Fünf braucht. 5♥ ist besetzt, bleibt nur diese.


        K♦ dagegen darf die leere Spalte jetzt haben. Die anderen drei Könige sind versorgt, und unter ihm
        kommt 9♦ frei, auf die 8♣ wartet.
    expect: {columns: {4: KD}, waste: 9D, winnable: true}
    highlight: [5D, 5H, 8C]
    variations:
      - moves:
          - move: 5D to F
            mark: dubious
            say:
              en: >-
                One more card is up, and we have a second empty column that nobody needs. The five could
                come back only onto a black six, and none is free.
              de: >-
                Eine Karte mehr liegt oben, und wir haben eine zweite leere Spalte, die niemand braucht.
                Zurück könnte die Fünf nur auf eine schwarze Sechs, und keine ist frei.
            expect:
              columns: {3: empty}
              foundations: 2C 5D 4H 2S
              illegal: [5D to 3]
              winnable: false
          - move: KD to 4
            say:
              en: We carry on as in the game, and build a place for 8♣.
              de: Wir spielen weiter wie in der Partie und bauen einen Platz für 8♣.
            expect: {columns: {4: KD}, waste: 9D}
            highlight: [8C]
          - draw
          - JD to 1
          - draw
          - 10S to 1
          - 9D to 1
          - move: 8C to 1
            shows: 4C
            say:
              en: And there is 4♣, with no red five to go to. The three cards under it will never be seen.
              de: >-
                Und da ist 4♣, ohne eine rote Fünf, auf die sie könnte. Die drei Karten unter ihr bekommen
                wir nie zu sehen.
            expect:
              columns: {1: KH QS JD 10S 9D 8C 7H 6S 5H 4S, 6: 4C}
              hidden: {6: 3}
              illegal: [4C to F]
              winnable: false

  - section: {en: The last hidden cards, de: Die letzten verdeckten Karten}
    move: draw
    shows: JD
    say:
      en: 9♦ needs a black ten, and the ten a red jack. The stock obliges with J♦.
      de: >-
        9♦ braucht eine schwarze Zehn, und die Zehn einen roten Buben. Der Talon tut uns den Gefallen: B♦.
  - move: JD to 1
    say:
      en: The jack goes on Q♠. It is the first step of three towards a place for 8♣.
      de: Der Bube kommt auf D♠. Das ist der erste von drei Schritten zu einem Platz für 8♣.
    expect: {columns: {1: KH QS JD}, waste: 9D}
    highlight: [QS, 8C]
  - move: draw
    shows: 10S
    say:
      en: Now for a black ten, and here is 10♠.
      de: Jetzt fehlt eine schwarze Zehn, und hier ist 10♠.
  - move: 10S to 1
    say:
      en: That is the second step, and it leaves the nine on top of the waste again.
      de: Das ist der zweite Schritt, und die Neun liegt auf der Ablage wieder oben.
    expect: {columns: {1: KH QS JD 10S}, waste: 9D}
  - move: 9D to 1
    say:
      en: The nine that fitted nowhere at move 16 of the sample game has found its place.
      de: Die Neun, die in Zug 16 des Beispielspiels nirgends passte, hat ihren Platz gefunden.
    expect: {columns: {1: KH QS JD 10S 9D}, waste: empty}
  - move: 8C to 1
    shows: 4C
    say:
      en: 8♣ moves with its run and turns up 4♣, the very card we were thinking of.
      de: 8♣ zieht mit ihrer Folge um und deckt 4♣ auf, genau die Karte, an die wir gedacht haben.
    expect: {columns: {1: KH QS JD 10S 9D 8C 7H 6S 5H 4S, 6: 4C}, hidden: {6: 3}}
  - move: 4C to 3
    shows: 3S
    ask:
      en: Where can the four go?
      de: Wohin kann die Vier?
    say:
      en: This is why 5♦ stayed down. The four moves onto it and turns up 3♠.
      de: Dafür ist 5♦ unten geblieben. Die Vier kommt darauf und deckt 3♠ auf.
    expect: {columns: {3: 5D 4C, 6: 3S}, hidden: {6: 2}}
  - move: 3S to F
    shows: 3C
    say:
      en: 3♠ goes straight up, as we expected, and shows 3♣.
      de: 3♠ geht wie erwartet direkt hoch, und darunter liegt 3♣.
    expect: {columns: {6: 3C}, hidden: {6: 1}, foundations: 2C 4D 4H 3S}
  - move: 3C to F
    shows: 6C
    say:
      en: >-
        So does 3♣, and 6♣ is the last of the 21 hidden cards. With one card to a draw and unlimited
        passes, nothing can go wrong any more.
      de: >-
        3♣ ebenso, und 6♣ ist die letzte der 21 verdeckten Karten. Wenn du einzeln ziehst und beliebig
        viele Durchgänge hast, kann jetzt nichts mehr schiefgehen.
    expect:
      columns: {6: 6C}
      hidden: {6: 0}
      foundations: 3C 4D 4H 3S
      turned_up: 21
      winnable: true

  - section: {en: Bringing it home, de: Der Weg ins Ziel}
    move: 4S to F
    say:
      en: >-
        From here on one rule is enough: put up the lowest card that is left. Nothing can be lying on it
        in a column, since only lower cards could. The black fours come first.
      de: >-
        Von hier an genügt eine Regel: Leg immer die niedrigste Karte hoch, die noch übrig ist. In einer
        Spalte kann nichts auf ihr liegen, denn das könnten nur niedrigere Karten. Den Anfang machen die
        schwarzen Vieren.
    expect: {columns: {1: KH QS JD 10S 9D 8C 7H 6S 5H}, foundations: 3C 4D 4H 4S}
  - 4C to F
  - 5H to F
  - 5S to F
  - move: 5D to F
    say:
      en: Its work is done, and now 5♦ may go too.
      de: Ihre Arbeit ist getan, jetzt darf auch 5♦ gehen.
    expect: {columns: {3: empty}, foundations: 4C 5D 5H 5S}
  - 5C to F
  - 6S to F
  - 6H to F
  - 6C to F
  - move: draw
    shows: 6D
    say:
      en: When the lowest card is not on the table, it is in the stock. Draw until it comes.
      de: Liegt die niedrigste Karte nicht auf dem Tisch, steckt sie im Talon. Zieh, bis sie kommt.
  - 6D to F
  - 7H to F
  - 7C to F
  - draw
  - 7S to F
  - draw
  - 7D to F
  - 8C to F
  - 8D to F
  - draw
  - 8S to F
  - draw
  - 8H to F
  - 9D to F
  - 9C to F
  - draw
  - 9H to F
  - draw
  - 9S to F
  - 10S to F
  - 10H to F
  - draw
  - 10D to F
  - draw
  - 10C to F
  - JD to F
  - JS to F
  - draw
  - JH to F
  - draw
  - JC to F
  - QS to F
  - QD to F
  - QH to F
  - draw
  - move: QC to F
    say:
      en: That was the last card of the stock. Only the four kings remain.
      de: Das war die letzte Karte aus dem Talon. Nur die vier Könige sind noch übrig.
    expect: {foundations: QC QD QH QS, waste: empty}
  - KH to F
  - KC to F
  - KD to F
  - move: KS to F
    say:
      en: >-
        Won! Three decisions made the difference: the four from the longer column, the king who helped,
        and the five that stayed down. Each time the other move would have lost. The next lessons take
        these habits one at a time.
      de: >-
        Gewonnen! Drei Entscheidungen haben den Ausschlag gegeben: die Vier aus der längeren Spalte, der
        König, der half, und die Fünf, die unten blieb. Mit dem anderen Zug hättest du jedes Mal verloren.
        Die nächsten Lektionen nehmen sich diese Gewohnheiten einzeln vor.
    expect: {columns: {5: empty}, foundations: KC KD KH KS, won: true}
