format: 1
title:
  en: The sample game
  de: Das Beispielspiel
summary:
  en: The first 19 moves of a game, each with its reason, and one good move that the player missed.
  de: Die ersten 19 Züge eines Spiels, jeder mit seinem Grund, und ein guter Zug, der übersehen wurde.
rules: {draw: 1, passes: unlimited}
# The record names 21 cards. The other 31 were chosen for the lesson, and sample-ending.yaml has the same.
deal:
  columns:
    - 4S
    - KC 8D
    - 5D 4H 9C
    - 2D 6S 2H AH
    - 2C JS QD 5H 7C
    - 6C 3C 3S 4C 8C 3D
    - 5C 3H AD QH 4D QS 10H
  stock: 6H AC 9D KH AS 5S KD KS 2S 7H JD 10S 6D 7S 7D 8S 8H 9H 9S 10D 10C JH JC QC
moves:
  - section: {en: The layout, de: Die Auslage}
    say:
      en: >-
        Seven columns, each with one card face up. Column 1 hides nothing, and every column to its
        right hides one card more, up to six in column 7. The other 24 cards are the stock.


        You win by building all four foundations from ace to king. The 21 hidden cards stand in the
        way, so the opening has two aims: put aces up, and turn up hidden cards, first in the columns
        that hide the most.
      de: >-
        Sieben Spalten, in jeder liegt eine Karte offen. Spalte 1 verbirgt nichts, jede weitere eine
        Karte mehr, bis zu sechs in Spalte 7. Die übrigen 24 Karten bilden den Talon.


        Du gewinnst, wenn alle vier Fundamente vom Ass bis zum König aufgebaut sind. Dem stehen die 21
        verdeckten Karten im Weg. Die Eröffnung hat daher zwei Ziele: Asse hochlegen und Karten
        aufdecken, zuerst dort, wo die meisten verdeckt liegen.
    expect:
      hidden: {1: 0, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6}
      turned_up: 0

  - section: {en: Aces first, de: Zuerst die Asse}
    move: AH to F
    shows: 2H
    ask:
      en: One card can leave the columns at once. Which?
      de: Eine Karte kann die Spalten sofort verlassen. Welche?
    say:
      en: Nothing can be built on an ace, so in a column it only blocks. A♥ starts a foundation, and 2♥ turns up.
      de: Auf ein Ass passt nichts, in einer Spalte ist es nur im Weg. A♥ eröffnet ein Fundament, und darunter liegt 2♥.
    expect: {foundations: AH, columns: {4: 2H}}
  - move: 2H to F
    shows: 6S
    say:
      en: >-
        The two follows. It could only ever hold an ace, and aces go up anyway. So aces and twos are
        never needed for building: put them up at once. Now 6♠ is open.
      de: >-
        Die Zwei folgt. Auf sie passt nur ein Ass, und Asse gehen ohnehin hoch. Asse und Zweien brauchst
        du also nie zum Bauen: Leg sie sofort hoch. Jetzt liegt 6♠ offen.
    expect: {foundations: 2H, columns: {4: 6S}}

  - section: {en: Building down, de: Abwärts bauen}
    move: 8D to 3
    shows: KC
    say:
      en: >-
        Columns are built downwards in alternating colours, so the red 8♦ goes on the black 9♣. That
        turns up K♣. A king with nothing under it is as good as one moved to an empty column: it can
        stay there and carry a whole run.
      de: >-
        In den Spalten baust du abwärts und wechselst die Farbe, also kommt die rote 8♦ auf die schwarze
        9♣. Das deckt K♣ auf. Ein König, unter dem nichts liegt, steht so gut wie einer in einer leeren
        Spalte: Er kann dort bleiben und eine ganze Folge tragen.
    expect: {columns: {2: KC, 3: 9C 8D}, hidden: {2: 0}}
  - move: 7C to 3
    shows: 5H
    say:
      en: The red eight has made a place for a black seven. 7♣ takes it and turns up 5♥ in column 5.
      de: Die rote Acht bietet jetzt Platz für eine schwarze Sieben. 7♣ nimmt ihn und deckt in Spalte 5 die 5♥ auf.
    expect: {columns: {3: 9C 8D 7C, 5: 5H}}
  - move: 5H to 4
    shows: QD
    ask:
      en: A new card has turned up. Can it move on straight away?
      de: Eine neue Karte liegt offen. Kann sie gleich weiter?
    say:
      en: Look at every new card first. 5♥ fits on 6♠, and moving it turns up Q♦.
      de: Sieh dir jede neue Karte zuerst an. 5♥ passt auf 6♠, und der Zug deckt D♦ auf.
    expect: {columns: {4: 6S 5H, 5: QD}}
  - move: QD to 2
    shows: JS
    say:
      en: The black king was waiting for a red queen. Q♦ joins it, and column 5 gives up another card, J♠.
      de: Der schwarze König hat auf eine rote Dame gewartet. D♦ kommt zu ihm, und Spalte 5 gibt mit B♠ die nächste Karte preis.
    expect: {columns: {2: KC QD, 5: JS}}
  - move: JS to 2
    shows: 2C
    say:
      en: J♠ follows the queen and turns up 2♣. Four moves ago column 5 hid four cards; now it hides none.
      de: B♠ folgt der Dame und deckt 2♣ auf. Vor vier Zügen lagen in Spalte 5 vier Karten verdeckt, jetzt keine mehr.
    expect: {columns: {2: KC QD JS, 5: 2C}, hidden: {5: 0}}
  - move: 10H to 2
    shows: QS
    mark: good
    ask:
      en: Several moves are possible. Which one digs where the most cards are hidden?
      de: Mehrere Züge sind möglich. Welcher gräbt dort, wo die meisten Karten verdeckt liegen?
    say:
      en: >-
        Column 7 hides the most cards and will take the longest to clear, so start on it as soon as you
        can. 10♥ goes on the jack and turns up Q♠, with five cards still beneath it.
      de: >-
        Spalte 7 verbirgt die meisten Karten und braucht am längsten, also fang dort an, sobald es geht.
        10♥ kommt auf den Buben und deckt D♠ auf; darunter liegen noch fünf Karten.
    expect: {columns: {2: KC QD JS 10H, 7: QS}, hidden: {7: 5}}

  - section: {en: An empty column, de: Eine leere Spalte}
    move: 4S to 4
    say:
      en: >-
        4♠ turns nothing up, but it makes a place for 3♦, and it empties column 1. Only a king may go
        there, so Q♠ cannot. There is no hurry to fill it: keep an empty column for a king that helps.
      de: >-
        4♠ deckt nichts auf, schafft aber Platz für 3♦ und leert Spalte 1. Dorthin darf nur ein König,
        D♠ also nicht. Das hat keine Eile: Heb eine leere Spalte für einen König auf, der dir hilft.
    expect:
      columns: {1: empty, 4: 6S 5H 4S}
      illegal: [QS to 1]
    highlight: [3D, QS]
  - move: 3D to 4
    shows: 8C
    say:
      en: >-
        3♦ takes the new place and turns up 8♣; column 6 still hides four cards.


        Two moves are left on the table. 2♣ fits on 3♦, but that gains nothing: it turns up no card, we
        have an empty column already, and the two can go up from where it is once its ace has. The
        other move is easy to miss. Can you see it?
      de: >-
        3♦ nimmt den neuen Platz und deckt 8♣ auf; in Spalte 6 liegen noch vier Karten verdeckt.


        Zwei Züge bleiben auf dem Tisch. 2♣ passt auf 3♦, aber das bringt nichts: Es deckt keine Karte
        auf, eine leere Spalte haben wir schon, und die Zwei kann auch von ihrem Platz aus hoch, sobald
        ihr Ass oben liegt. Den anderen Zug übersieht man leicht. Findest du ihn?
    expect:
      columns: {1: empty, 4: 6S 5H 4S 3D, 5: 2C, 6: 8C}
      hidden: {5: 0, 6: 4}
      only_moves: [2C to 4, 9C to 2]

  - section: {en: The stock, de: Der Talon}
    move: draw
    shows: 6H
    mark: dubious
    say:
      en: >-
        Go to the stock when the table has nothing useful. The player thought so here and drew 6♥, but
        overlooked that 9♣ fits on 10♥ and would turn up a card. The variation shows it.
      de: >-
        Zum Talon greifst du, wenn der Tisch nichts Nützliches mehr bietet. So schien es hier, und
        gezogen wurde 6♥. Dabei passt 9♣ auf 10♥ und würde eine Karte aufdecken. Die Variante zeigt es.
    expect: {waste: 6H}
    highlight: [9C, 10H]
    variations:
      - moves:
          - move: 9C to 2
            shows: 4H
            mark: good
            ask:
              en: Which move turns up a card?
              de: Welcher Zug deckt eine Karte auf?
            say:
              en: >-
                A face-up card moves together with the cards on it. 9♣ takes 8♦ and 7♣ along to 10♥, and
                4♥ turns up in column 3. The black nine has fitted the red ten since the deal. Before you
                draw, look at the first card of every run.
              de: >-
                Eine offene Karte zieht mit allen Karten, die auf ihr liegen. 9♣ nimmt 8♦ und 7♣ mit zur
                10♥, und in Spalte 3 wird 4♥ aufgedeckt. Die schwarze Neun passte von Anfang an auf die
                rote Zehn. Sieh dir vor dem Ziehen die erste Karte jeder Folge an.
            expect: {columns: {2: KC QD JS 10H 9C 8D 7C}, hidden: {3: 1}, turned_up: 10}
            highlight: [8D, 7C, 10H]
  - move: 6H to 3
    say:
      en: 6♥ fits on 7♣. It leaves the waste and gives a black five a place to go.
      de: 6♥ passt auf 7♣. Sie verlässt die Ablage und bietet einer schwarzen Fünf einen Platz.
    expect: {columns: {3: 9C 8D 7C 6H}, waste: empty}
  - move: draw
    shows: AC
    say:
      en: The player draws again, with the nine still unnoticed, and is lucky. It is A♣.
      de: Die Neun bleibt unbemerkt, und es wird wieder gezogen. Zum Glück kommt A♣.
    expect: {waste: AC}
  - move: AC to F
    say:
      en: An ace goes up at once, from the waste as from a column.
      de: Ein Ass geht sofort hoch, von der Ablage genauso wie aus einer Spalte.
    expect: {foundations: 2H AC}
  - move: 2C to F
    ask:
      en: Which card was waiting for that ace?
      de: Welche Karte hat auf dieses Ass gewartet?
    say:
      en: 2♣ follows its ace without ever needing 3♦. Column 5 is now empty too.
      de: 2♣ folgt ihrem Ass, ganz ohne den Umweg über 3♦. Jetzt ist auch Spalte 5 leer.
    expect: {foundations: 2H 2C, columns: {1: empty, 5: empty}}
    highlight: [3D]
  - move: draw
    shows: 9D
    say:
      en: The next card, 9♦, fits nowhere. It needs a black ten, so it stays on the waste for now.
      de: Die nächste Karte, 9♦, passt nirgends. Sie braucht eine schwarze Zehn und bleibt vorerst auf der Ablage.
    expect:
      waste: 9D
      only_moves: [9C to 2]
      illegal: [9D to 2]
  - move: draw
    shows: KH
    say:
      en: One more card covers the nine, and it is a red king, K♥.
      de: Eine weitere Karte bedeckt die Neun, und es ist ein roter König, K♥.
    expect: {waste: KH}
  - move: KH to 1
    mark: good
    ask:
      en: Is this a king that helps?
      de: Ist das ein König, der hilft?
    say:
      en: >-
        This is what the empty column was kept for. A red king takes a black queen, and Q♠ is sitting on
        five hidden cards. A black king would have done nothing for her.
      de: >-
        Dafür haben wir die leere Spalte aufgehoben. Auf einen roten König passt eine schwarze Dame, und
        D♠ sitzt auf fünf verdeckten Karten. Ein schwarzer König hätte ihr nicht geholfen.
    expect: {columns: {1: KH, 7: QS}, hidden: {7: 5}}
    highlight: [QS]
  - move: QS to 1
    shows: 4D
    say:
      en: The queen moves over and turns up 4♦. Column 7 is down to four hidden cards.
      de: Die Dame zieht um und deckt 4♦ auf. In Spalte 7 liegen nur noch vier Karten verdeckt.
    expect: {columns: {1: KH QS, 7: 4D}, hidden: {7: 4}}

  - section: {en: Where it stands, de: Der Stand}
    say:
      en: >-
        The original record ends here. Ten of the 21 hidden cards are turned up, four cards are on
        the foundations, column 5 is free for a king, and 9♣ can still move to 10♥.


        The same habits carry on. Turn up a card whenever you can, from the column that hides the most.
        Put aces and twos up at once, but keep a higher card down while something has to be built on
        it. Save an empty column for a king that helps, leave out moves that gain nothing, and draw
        when the table has nothing useful. This tutor, like most programs, also lets a card come back
        from a foundation, though many rule sheets do not mention it.


        People say that one deal in three comes out, and for players who cannot see the hidden cards
        that is about right. With every card known and unlimited passes, about 90% of deals can be won
        with draw 1, and 82% with draw 3. Good habits win back part of that difference.


        The record does not name the 31 cards that it never showed; we have chosen them for the lesson.
        Play on from here yourself, or go on to the next game, which takes this table to a win.
      de: >-
        Hier endet die ursprüngliche Aufzeichnung. Zehn der 21 verdeckten Karten sind aufgedeckt, vier
        Karten liegen auf den Fundamenten, Spalte 5 ist frei für einen König, und 9♣ kann noch immer
        auf 10♥.


        Mit denselben Gewohnheiten geht es weiter. Deck eine Karte auf, wann immer du kannst, zuerst in
        der Spalte mit den meisten verdeckten. Leg Asse und Zweien sofort hoch, aber lass eine höhere
        Karte unten, solange noch etwas auf sie gebaut werden muss. Heb eine leere Spalte für einen
        König auf, der hilft, lass nutzlose Züge weg, und zieh erst, wenn der Tisch nichts mehr bietet.
        Wie die meisten Programme erlaubt dieser Tutor auch, eine Karte vom Fundament zurückzuholen;
        viele Anleitungen erwähnen das nicht.


        Man sagt, jede dritte Gabe gehe auf, und für Menschen, die die verdeckten Karten nicht sehen, stimmt
        das ungefähr. Kennt man alle Karten und hat beliebig viele Durchgänge, sind etwa 90 % der Gaben zu
        gewinnen, wenn man einzeln zieht, und 82 % bei drei Karten. Mit guten Gewohnheiten kommst du diesen
        Zahlen ein Stück näher.


        Die 31 Karten, die bis hierher nicht zu sehen waren, nennt die Aufzeichnung nicht; wir haben sie
        für die Lektion gewählt. Spiel von hier aus selbst weiter, oder geh zum nächsten Spiel: Es führt
        diesen Tisch zum Sieg.
    expect:
      columns: {1: KH QS, 2: KC QD JS 10H, 3: 9C 8D 7C 6H, 4: 6S 5H 4S 3D, 5: empty, 6: 8C, 7: 4D}
      hidden: {3: 2, 4: 1, 6: 4, 7: 4}
      foundations: 2H 2C
      waste: 9D
      turned_up: 10
      only_moves: [9C to 2]
      won: false
      winnable: true
    highlight: [9C, 10H]
