format: 1
title:
  en: Empty columns and kings
  de: Leere Spalten und Könige
summary:
  en: When to clear a column, and which king should get it.
  de: Wann du eine Spalte räumst, und welcher König sie bekommen soll.
rules: {draw: 1, passes: unlimited}
deal:
  columns:
    - / 10S 9D 8C 7H 6C 5H
    - / KC QH JS
    - 9S / 10D
    - / 9C 8D 7C 6D 5S 4D
    - / KD
    - JH QD / KH
    - 4S JD 3D 4H / 10C 9H 8S 7D
  foundations: 4C 2D 3H 2S
  waste: 6H 5D 7S KS
  stock: JC 10H QS 3S 8H 5C QC 6S
  pass: 2
moves:
  - section: {en: Making room, de: Platz schaffen}
    say:
      en: >-
        An empty column is the only place to which a king can move, and once he is there he stays until
        nearly the end. So you get to spend each empty column just once.


        Here two kings want one. K♥ lies on two hidden cards in column 6, and K♠ is on the waste. This is
        the second pass, so we know the stock: J♣, 10♥ and Q♠ come next, and there is no red queen in it.
      de: >-
        Nur in eine leere Spalte kann ein König umziehen, und dort bleibt er dann fast bis zum Schluss.
        Jede leere Spalte vergibst du also nur einmal.


        Hier hätten zwei Könige gern eine. K♥ liegt in Spalte 6 auf zwei verdeckten Karten, K♠ auf der
        Ablage. Wir sind im zweiten Durchgang und kennen den Talon: Als Nächstes kommen B♣, 10♥ und D♠,
        und eine rote Dame ist nicht darin.
    expect: {columns: {6: KH}, hidden: {3: 1, 6: 2, 7: 4}, waste: KS, winnable: true}
    highlight: [KH]
  - move: 10D to 2
    shows: 9S
    say:
      en: >-
        First things first: 10♦ goes on the jack and turns up 9♠. Now columns 3 and 4 both start with a
        black nine that has nothing under it.
      de: >-
        Das Wichtigste zuerst: 10♦ kommt auf den Buben und deckt 9♠ auf. Jetzt beginnen die Spalten 3 und
        4 beide mit einer schwarzen Neun, unter der nichts liegt.
    expect: {columns: {2: KC QH JS 10D, 3: 9S}, hidden: {3: 0, 4: 0}}
  - move: 9C to 2
    ask:
      en: How can you clear a column?
      de: Wie kannst du eine Spalte räumen?
    accept: [9S to 2]
    say:
      en: >-
        This turns nothing up, but it clears a column, and that is worth a move when a king is waiting. 9♠
        would have done as well.
      de: >-
        Das deckt nichts auf, räumt aber eine Spalte, und das ist einen Zug wert, wenn ein König wartet.
        Mit 9♠ wäre es ebenso gegangen.
    expect: {columns: {2: KC QH JS 10D 9C 8D 7C 6D 5S 4D, 4: empty}}

  - section: {en: Two kings and one column, de: Zwei Könige und eine Spalte}
    move: KH to 4
    shows: QD
    mark: good
    ask:
      en: Which king gets the column?
      de: Welcher König bekommt die Spalte?
    say:
      en: >-
        A king on the waste blocks nothing: you can draw past him and meet him again in the next pass. A
        king on hidden cards locks them up until he moves. So K♥ goes first, and turns up Q♦.
      de: >-
        Ein König auf der Ablage versperrt nichts: Du kannst an ihm vorbeiziehen und triffst ihn im
        nächsten Durchgang wieder. Ein König auf verdeckten Karten sperrt sie ein, bis er umzieht. Also
        hat K♥ Vorrang, und er deckt D♦ auf.
    expect: {columns: {4: KH, 6: QD}, hidden: {6: 1}, winnable: true}
    variations:
      - moves:
          - move: KS to 4
            mark: blunder
            say:
              en: >-
                It is satisfying to get a card off the waste. But K♠ turns nothing up, and no red queen is
                waiting for him.
              de: >-
                Es tut gut, eine Karte von der Ablage loszuwerden. Aber K♠ deckt nichts auf, und keine
                rote Dame wartet auf ihn.
            expect: {columns: {4: KS}, waste: 7S, winnable: false}
          - move: draw
            shows: JC
            say:
              en: >-
                K♥ would need a second empty column. 9♠ could leave one by moving onto 10♥, and 10♥ would
                go on this jack. But the jack needs Q♦, and she is under K♥. The game is lost.
              de: >-
                K♥ bräuchte eine zweite leere Spalte. 9♠ könnte eine hinterlassen, wenn sie auf 10♥ zieht,
                und 10♥ käme auf diesen Buben. Der aber braucht D♦, und die liegt unter K♥. Das Spiel ist
                verloren.
            expect: {winnable: false}
            highlight: [KH, 9S]

  - section: {en: A king with a job, de: Ein König mit einer Aufgabe}
    move: draw
    shows: JC
    say:
      en: >-
        Now K♠ has a job: the red queen lies on a hidden card and needs a black king. So we want another
        column, and 9♠ is all that is left in column 3. It needs a red ten, which needs a black jack. Here
        he is.
      de: >-
        Jetzt hat K♠ eine Aufgabe: Die rote Dame liegt auf einer verdeckten Karte und braucht einen
        schwarzen König. Wir wollen also noch eine Spalte, und in Spalte 3 liegt nur noch 9♠. Sie braucht
        eine rote Zehn und die einen schwarzen Buben. Hier ist er.
    highlight: [9S]
  - move: JC to 6
    say:
      en: The jack goes on Q♦. She can take him along when she moves.
      de: Der Bube kommt auf D♦. Sie kann ihn mitnehmen, wenn sie umzieht.
    expect: {columns: {6: QD JC}, waste: KS}
  - move: draw
    shows: 10H
    say:
      en: Next comes the red ten, as we remembered.
      de: Als Nächstes kommt die rote Zehn, wie wir es uns gemerkt haben.
  - move: 10H to 6
    say:
      en: That makes a place for the nine, and brings K♠ back to the top of the waste.
      de: Das schafft einen Platz für die Neun, und K♠ liegt auf der Ablage wieder oben.
    expect: {columns: {6: QD JC 10H}, waste: KS}
  - move: 9S to 6
    say:
      en: Column 3 is clear, and this time we know exactly what for.
      de: Spalte 3 ist frei, und diesmal wissen wir genau, wofür.
    expect: {columns: {3: empty, 6: QD JC 10H 9S}}
  - move: KS to 3
    ask:
      en: Another empty column. Keep it, or use it?
      de: Wieder eine leere Spalte. Aufheben oder nutzen?
    say:
      en: >-
        A few moves ago this king would have lost the game; now he is the right one. K♦ has stood in
        column 5 all along, but he is the wrong colour for our queen. Choose a king by the queen who needs
        him.
      de: >-
        Vor ein paar Zügen hätte dieser König das Spiel gekostet, jetzt ist er der richtige. K♦ steht zwar
        die ganze Zeit in Spalte 5, hat aber für unsere Dame die falsche Farbe. Wähl den König nach der
        Dame, die ihn braucht.
    expect: {columns: {3: KS}, waste: 7S, illegal: [QD to 5]}
    highlight: [KD]
  - move: QD to 3
    shows: JH
    say:
      en: The queen moves in with her run and turns up J♥.
      de: Die Dame zieht mit ihrer Folge ein und deckt B♥ auf.
    expect: {columns: {3: KS QD JC 10H 9S, 6: JH}, hidden: {6: 0}}

  - section: {en: One column too many, de: Eine Spalte zu viel}
    move: 10C to 6
    shows: 4H
    mark: good
    ask:
      en: Two black tens fit on the jack. One clears a column, the other turns up a card. Which do you move?
      de: >-
        Zwei schwarze Zehnen passen auf den Buben. Die eine räumt eine Spalte, die andere deckt eine Karte
        auf. Welche nimmst du?
    say:
      en: >-
        All four kings have a column of their own, so another empty one would be worth nothing. 10♣ lay on
        four hidden cards, and the first of them is 4♥.
      de: >-
        Alle vier Könige haben ihre eigene Spalte, eine weitere leere wäre also nichts wert. 10♣ lag auf
        vier verdeckten Karten, und die erste davon ist 4♥.
    expect: {columns: {6: JH 10C 9H 8S 7D, 7: 4H}, hidden: {7: 3}, winnable: true}
    variations:
      - moves:
          - move: 10S to 6
            mark: blunder
            say:
              en: >-
                A fine empty column, and no king left to want it. Meanwhile 10♣ needs the other red jack.
                He is neither on the table nor in the stock, so he must be one of the four cards under
                that very ten. Lost.
              de: >-
                Eine schöne leere Spalte, und kein König mehr, der sie will. 10♣ dagegen braucht nun den
                anderen roten Buben. Der liegt weder offen noch im Talon, muss also eine der vier Karten
                unter eben dieser Zehn sein. Verloren.
            expect: {columns: {1: empty, 6: JH 10S 9D 8C 7H 6C 5H}, hidden: {7: 4}, winnable: false}
            highlight: [10C]
  - move: 4H to F
    shows: 3D
    say:
      en: The four follows 3♥ and turns up 3♦.
      de: Die Vier folgt auf 3♥ und deckt 3♦ auf.
    expect: {columns: {7: 3D}, hidden: {7: 2}, foundations: 4C 2D 4H 2S}
  - move: 3D to F
    shows: JD
    say:
      en: The three can go up too, and there is J♦, on the last hidden card.
      de: Auch die Drei kann hoch, und da ist B♦, auf der letzten verdeckten Karte.
    expect: {columns: {7: JD}, hidden: {7: 1}, foundations: 4C 3D 4H 2S}
  - move: draw
    shows: QS
    say:
      en: He needs a black queen, and Q♠ is next in the stock.
      de: Er braucht eine schwarze Dame, und D♠ liegt als Nächste im Talon.
  - move: QS to 4
    say:
      en: Either red king will have her.
      de: Sie passt auf jeden der beiden roten Könige.
    expect: {columns: {4: KH QS}, waste: 7S}
  - move: JD to 4
    shows: 4S
    say:
      en: 4♠ turns up, and nothing is hidden any more. The game is as good as won.
      de: 4♠ kommt zum Vorschein, und nichts ist mehr verdeckt. Das Spiel ist so gut wie gewonnen.
    expect: {columns: {4: KH QS JD, 7: 4S}, hidden: {7: 0}, turned_up: 21, winnable: true}

  - section: {en: What it is worth, de: Was es bringt}
    say:
      en: >-
        Give an empty column to a king who turns up a card, or whose queen will. If there is no such king
        yet, wait.


        Do not expect miracles from this, though. In this game the choice was everything, but in most
        games it makes no difference. Over 4,000 deals, our simple computer player won 60 in 100 with this
        habit, and 59 when it gave each column to the first king who came along.
      de: >-
        Gib eine leere Spalte dem König, der eine Karte aufdeckt oder auf den eine Dame wartet, die eine
        aufdeckt. Ist keiner in Sicht, dann warte.


        Erwarte davon aber keine Wunder. In diesem Spiel hing alles an der Wahl, in den meisten ändert sie
        nichts. Unser einfaches Programm hat 4000 Gaben gespielt. Mit dieser Gewohnheit gewann es 60 von
        100, und immer noch 59, wenn es jede Spalte dem erstbesten König gab.
