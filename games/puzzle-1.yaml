format: 1
title:
  en: "Puzzle 1: Room for a king"
  de: "Rätsel 1: Platz für den König"
summary:
  en: Easy. There are two ways to empty a column, and only one of them wins.
  de: Leicht. Zwei Wege führen zu einer leeren Spalte, aber nur einer zum Sieg.
rules: {draw: 3, passes: 3}
deal:
  columns:
    - / KC
    - / KD QS JH 10C 9D 8S
    - / 10D 9C
    - / JS 10H 9S
    - / QC JD 10S
    - / KS QH
    - 8D / 6S
  foundations: 7C 7D 8H 5S
  waste: 7S 8C 9H QD JC KH
  pass: 3
moves:
  - section: {en: Find the win, de: Finde den Weg zum Sieg}
    say:
      en: >-
        The last pass is over, so the six cards on the waste have to come off one by one. From the
        top down they are K♥, J♣, Q♦, 9♥, 8♣ and 7♠. One card is still face down, and you can name
        it, because only 8♦ is nowhere to be seen.


        Nothing here is left to luck. Before you move, find a place for the king, and then one for
        the card under him.
      de: >-
        Der letzte Durchgang ist vorbei, die sechs Karten der Ablage müssen also eine nach der
        anderen herunter. Von oben nach unten sind es K♥, B♣, D♦, 9♥, 8♣ und 7♠. Eine Karte liegt
        noch verdeckt, aber du kennst sie: Nur 8♦ ist nirgends zu sehen.


        Glück brauchst du hier nicht. Such erst einen Platz für den König, dann einen für die Karte unter
        ihm, und spiel erst dann.
    expect:
      waste: KH
      hidden: {7: 1}
      turned_up: 20
      winnable: true

  - section: {en: The solution, de: Die Lösung}
    move: 6S to F
    shows: 8D
    mark: good
    ask:
      en: K♥ needs an empty column. How do you start to clear one?
      de: K♥ braucht eine leere Spalte. Wie fängst du an, eine zu räumen?
    say:
      en: >-
        Column 7 costs nothing to clear. Both its cards can go to the foundations, so neither takes
        up a place that another card needs.
      de: >-
        Spalte 7 zu räumen kostet nichts. Ihre beiden Karten können auf die Fundamente und nehmen so
        keiner anderen den Platz weg.
    expect:
      columns: {7: 8D}
      hidden: {7: 0}
      foundations: 7C 7D 8H 6S
      winnable: true
    variations:
      - moves:
          - move: JS to 6
            mark: blunder
            say:
              en: >-
                This empties a column in a single move. But look at what the jack has covered: Q♥ was the
                only red queen in the columns.
              de: >-
                So wird eine Spalte mit einem einzigen Zug leer. Aber sieh, worauf der Bube jetzt liegt: D♥
                war die einzige rote Dame in den Spalten.
            expect:
              columns: {4: empty, 6: KS QH JS 10H 9S}
              winnable: false
          - move: KH to 4
            say:
              en: >-
                The king has his column, and J♣ has nowhere to go. The other red queen lies under him on the
                waste, and so does 8♣, which the clubs are waiting for. Nor can J♠ make way by going up,
                since 7♠ is down there too. The game is lost.
              de: >-
                Der König hat seine Spalte, aber B♣ kann nirgends hin. Die andere rote Dame liegt unter ihm
                in der Ablage, ebenso 8♣, ohne die es bei Kreuz nicht weitergeht. Auch B♠ kann nicht nach
                oben ausweichen, denn 7♠ steckt ebenfalls dort. Das Spiel ist verloren.
            expect:
              columns: {4: KH}
              waste: JC
              illegal: [JC to 6, JC to F]
              winnable: false
            highlight: [JS]
  - move: 8D to F
    say:
      en: There is the eight, as promised. It follows 7♦, and the column is empty.
      de: Da ist die Acht, wie vorhergesagt. Sie folgt auf 7♦, und die Spalte ist leer.
    expect:
      columns: {7: empty}
      foundations: 7C 8D 8H 6S
  - move: KH to 7
    say:
      en: The king moves in, and J♣ is next on the waste.
      de: Der König zieht ein und gibt B♣ frei.
    expect:
      columns: {7: KH}
      waste: JC
  - move: JC to 6
    mark: good
    ask:
      en: Two black jacks, and one red queen to carry them. Which jack gets her?
      de: Zwei schwarze Buben, aber nur eine freie rote Dame. Welcher bekommt sie?
    say:
      en: >-
        J♣ is in the way of four cards, while J♠ is in the way of none. The place goes to the card
        that needs it.
      de: >-
        B♣ versperrt vier Karten den Weg, B♠ keiner einzigen. Den Platz bekommt die Karte, die ihn
        braucht.
    expect:
      columns: {6: KS QH JC}
      waste: QD
      winnable: true
    variations:
      - moves:
          - move: JS to 6
            mark: blunder
            say:
              en: >-
                Another empty column, but no king is waiting for it, and J♣ now blocks the waste for good.
              de: >-
                Noch eine leere Spalte, doch kein König wartet auf sie, und B♣ blockiert die Ablage nun für
                immer.
            expect:
              columns: {4: empty, 6: KS QH JS 10H 9S}
              illegal: [JC to 6, JC to F]
              winnable: false
  - move: QD to 1
    ask:
      en: Q♦ is next on the waste. Where does she go?
      de: Als Nächste liegt D♦ auf der Ablage. Wohin mit ihr?
    say:
      en: >-
        The red queen finds a black king in column 1. The three cards that were under her all fit on
        the foundations.
      de: >-
        Die rote Dame findet in Spalte 1 einen schwarzen König. Die drei Karten, die unter ihr
        lagen, passen alle auf die Fundamente.
    expect:
      columns: {1: KC QD}
      waste: 9H
  - 9H to F
  - 8C to F
  - move: 7S to F
    say:
      en: >-
        The waste is gone and nothing is hidden. From here you only have to put the cards up, lowest
        first.
      de: >-
        Die Ablage ist abgetragen, und nichts liegt mehr verdeckt. Jetzt legst du nur noch hoch,
        immer die niedrigste Karte zuerst.
    expect:
      foundations: 8C 8D 9H 7S
      waste: empty
  - 8S to F
  - 9D to F
  - 9C to F
  - 9S to F
  - 10C to F
  - 10D to F
  - 10H to F
  - 10S to F
  - JH to F
  - JS to F
  - JD to F
  - JC to F
  - QD to F
  - QS to F
  - QC to F
  - QH to F
  - KC to F
  - KD to F
  - KS to F
  - move: KH to F
    say:
      en: Won. When there are two ways to get what you want, ask what each of them uses up.
      de: >-
        Gewonnen. Wenn zwei Wege zum selben Ziel führen, frag dich, was jeder von ihnen verbraucht.
    expect: {won: true}
