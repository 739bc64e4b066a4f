format: 1
title:
  en: Turning up cards
  de: Karten aufdecken
summary:
  en: Two nines want the same ten. Dig where the most cards are hidden.
  de: Zwei Neunen wollen auf dieselbe Zehn. Grab dort, wo die meisten Karten verdeckt liegen.
rules: {draw: 1, passes: unlimited}
deal:
  columns:
    - / 4C
    - / KC QD
    - 3D 6S / 4H 3S 2H
    - 3H QH / 9S 8H 7S 6H 5S 4D
    - / QS JH 10C 9H 8C 7D
    - / 4S
    - 8S JC 5C 3C AH 6C / 9C
  foundations: 2C 2D 2S
  waste: 9D KD 7C 5H JD 8D QC 10S KH 5D JS
  stock: 10D 10H KS 7H 6D
  pass: 2
moves:
  - section: {en: Work backwards, de: Vom Ziel her denken}
    say:
      en: >-
        A game of Klondike is lost because some hidden card never comes to light. So measure your progress
        by the cards you turn up, not by the height of the foundations.


        We join a game in its second pass. Ten cards are still hidden: two in column 3, two in column 4,
        and all six in column 7. Having been through the stock once, we know what it holds. Its next two
        cards are 10♦ and 10♥, and J♣ is not in it.
      de: >-
        Ein Spiel geht verloren, weil irgendeine verdeckte Karte nie ans Licht kommt. Miss deinen
        Fortschritt also an den Karten, die du aufdeckst, und nicht an der Höhe der Fundamente.


        Wir steigen im zweiten Durchgang ein. Zehn Karten sind noch verdeckt: zwei in Spalte 3, zwei in
        Spalte 4 und alle sechs in Spalte 7. Den Talon haben wir schon einmal gesehen und wissen, was
        darin steckt. Als Nächstes kommen 10♦ und 10♥; B♣ ist nicht dabei.
    expect: {hidden: {3: 2, 4: 2, 7: 6}, winnable: true}
  - move: JS to 2
    ask:
      en: You want to move 9♣ off column 7. What is the first step?
      de: Du willst 9♣ aus Spalte 7 wegbekommen. Was ist der erste Schritt?
    say:
      en: >-
        No move turns up a card yet, so start from a card that is in the way and work backwards. 9♣ needs
        a red ten. A red ten needs a black jack. And here is a black jack, with a red queen to go to.
      de: >-
        Noch deckt kein Zug eine Karte auf. Fang also bei einer Karte an, die im Weg liegt, und denk
        rückwärts. 9♣ braucht eine rote Zehn. Eine rote Zehn braucht einen schwarzen Buben. Und hier ist
        ein schwarzer Bube, auf den eine rote Dame wartet.
    expect: {columns: {2: KC QD JS}, waste: 5D}
    highlight: [9C]
  - move: draw
    shows: 10D
    say:
      en: Now we fetch the ten.
      de: Jetzt holen wir die Zehn.
  - move: 10D to 2
    say:
      en: >-
        The place is ready. But look around before you move: there are two black nines on the table, and
        each would turn up a card.
      de: >-
        Der Platz ist bereit. Aber sieh dich um, bevor du ihn vergibst: Auf dem Tisch liegen zwei schwarze
        Neunen, und jede würde eine Karte aufdecken.
    expect:
      columns: {2: KC QD JS 10D}
      waste: 5D
      only_moves: [9C to 2, 9S to 2, 3S to 4, 8H to 7]

  - section: {en: "Which column first?", de: "Welche Spalte zuerst?"}
    move: 9C to 2
    shows: 6C
    mark: good
    ask:
      en: Which nine gets the ten?
      de: Welche Neun bekommt die Zehn?
    say:
      en: >-
        Either move shows one card. What differs is how many stay locked away under the nine that is left
        behind: two, or six. That nine has to wait for 10♥, and 10♥ for J♣, who is hidden somewhere. Six
        of the ten hidden cards are in column 7, so that is where he most likely is. We turn up 6♣.
      de: >-
        Beide Züge decken eine Karte auf. Der Unterschied liegt darin, wie viele unter der Neun
        eingesperrt bleiben, die leer ausgeht: zwei oder sechs. Diese Neun muss auf 10♥ warten und 10♥ auf
        B♣, der irgendwo verdeckt liegt. Sechs der zehn verdeckten Karten stecken in Spalte 7, dort ist er
        also am ehesten. Wir decken 6♣ auf.
    expect: {columns: {2: KC QD JS 10D 9C, 7: 6C}, hidden: {4: 2, 7: 5}, winnable: true}
    variations:
      - moves:
          - move: 9S to 2
            shows: QH
            mark: blunder
            say:
              en: >-
                Moving six cards at a stroke feels like getting more done, and column 4 is nearly clear.
                It shows Q♥.
              de: >-
                Sechs Karten auf einen Streich, das fühlt sich nach mehr an, und Spalte 4 ist fast
                geschafft. Dort erscheint D♥.
            expect:
              columns: {2: KC QD JS 10D 9S 8H 7S 6H 5S 4D, 4: QH}
              hidden: {4: 1, 7: 6}
              winnable: false
          - move: draw
            shows: 10H
            say:
              en: >-
                Here is the other red ten, and the queen would even take the jack that it needs. But J♣
                lies under 9♣, and so do the clubs that would let the nine go up. It is sitting on its own
                keys, and the game is lost.
              de: >-
                Hier ist die andere rote Zehn, und auf die Dame würde sogar der Bube passen, den sie
                braucht. Aber B♣ liegt unter 9♣, und dort liegen auch die Kreuzkarten, ohne die die Neun
                nicht hoch kann. Sie versperrt sich selbst den Weg, und das Spiel ist verloren.
            expect: {illegal: [10H to 4], winnable: false}
            highlight: [9C]

  - section: {en: One card leads to the next, de: Eine Karte bringt die nächste}
    move: 6C to 5
    shows: AH
    ask:
      en: Can the new card move on?
      de: Kann die neue Karte gleich weiter?
    say:
      en: Stay with the column while it keeps giving. 6♣ fits on 7♦ and turns up A♥.
      de: Bleib an der Spalte dran, solange sie etwas hergibt. 6♣ passt auf 7♦ und deckt A♥ auf.
    expect: {columns: {5: QS JH 10C 9H 8C 7D 6C, 7: AH}, hidden: {7: 4}}
  - move: AH to F
    shows: 3C
    say:
      en: So this is where the last ace was. Under it lies 3♣.
      de: Hier steckte also das letzte Ass. Darunter liegt 3♣.
    expect: {columns: {7: 3C}, hidden: {7: 3}, foundations: 2C 2D AH 2S}
  - move: 2H to F
    say:
      en: 2♥ has been waiting for it, and a two goes up at once.
      de: 2♥ hat darauf gewartet, und eine Zwei geht sofort hoch.
    expect: {columns: {3: 4H 3S}, foundations: 2C 2D 2H 2S}
  - move: 3C to F
    shows: 5C
    say:
      en: Both red twos are up, so nothing needs this three. It leaves and shows 5♣.
      de: Beide roten Zweien liegen oben, diese Drei braucht also niemand mehr. Sie geht und deckt 5♣ auf.
    expect: {columns: {7: 5C}, hidden: {7: 2}, foundations: 3C 2D 2H 2S}
  - move: 4C to F
    ask:
      en: How do you get 5♣ out of the way? It takes two moves; play the first.
      de: Wie bekommst du 5♣ aus dem Weg? Es braucht zwei Züge; spiel den ersten.
    say:
      en: >-
        There is no red six free for the five, but it can go up if 4♣ goes first. A hidden red three would
        still have 4♠ to lie on.


        4♥ would also turn up a card by moving onto 5♣, but that would pin the five to the two cards under
        it.
      de: >-
        Eine rote Sechs ist für die Fünf nicht frei, aber sie kann hoch, wenn 4♣ vorangeht. Einer
        verdeckten roten Drei bliebe immer noch 4♠.


        Auch 4♥ würde eine Karte aufdecken, wenn sie auf 5♣ zieht. Aber damit säße die Fünf auf ihren zwei
        verdeckten Karten fest.
    expect: {columns: {1: empty}, foundations: 4C 2D 2H 2S}
    highlight: [4S, 4H, 5C]
  - move: 5C to F
    shows: JC
    say:
      en: >-
        And there is J♣, the fifth card down in the long column. With the other nine we would never have
        met him.
      de: >-
        Und da ist B♣, als fünfte Karte der langen Spalte. Mit der anderen Neun hätten wir ihn nie zu
        Gesicht bekommen.
    expect: {columns: {7: JC}, hidden: {7: 1}, foundations: 5C 2D 2H 2S}

  - section: {en: The short columns can wait, de: Die kurzen Spalten können warten}
    move: draw
    shows: 10H
    say:
      en: Now 9♠ can have its turn. The second red ten is next in the stock.
      de: Jetzt kann 9♠ an die Reihe kommen. Die zweite rote Zehn liegt als Nächste im Talon.
    highlight: [9S]
  - move: 10H to 7
    say:
      en: The jack has no free queen to go to yet, but he can carry the ten where he is.
      de: Für den Buben ist noch keine Dame frei, aber die Zehn kann er auch an seinem Platz tragen.
    expect: {columns: {7: JC 10H}, waste: 5D}
  - move: 9S to 7
    shows: QH
    say:
      en: The other nine has lost nothing by waiting. It turns up Q♥.
      de: Die andere Neun hat durch das Warten nichts verloren. Sie deckt D♥ auf.
    expect: {columns: {4: QH, 7: JC 10H 9S 8H 7S 6H 5S 4D}, hidden: {4: 1}}
  - move: JC to 4
    shows: 8S
    ask:
      en: Which move turns up a card now?
      de: Welcher Zug deckt jetzt eine Karte auf?
    say:
      en: The jack takes the whole run back to the queen, and 8♠ is the last card of column 7.
      de: Der Bube nimmt die ganze Folge mit zurück zur Dame, und 8♠ ist die letzte Karte von Spalte 7.
    expect: {columns: {4: QH JC 10H 9S 8H 7S 6H 5S 4D, 7: 8S}, hidden: {7: 0}}
  - move: draw
    shows: KS
    say:
      en: >-
        Work backwards again: Q♥ lies on a hidden card, and needs a black king. K♠ comes next.
      de: >-
        Denk wieder rückwärts: D♥ liegt auf einer verdeckten Karte und braucht einen schwarzen König. K♠
        kommt als Nächster.
    highlight: [QH]
  - move: KS to 1
    say:
      en: He takes the column that 4♣ left empty.
      de: Er nimmt die Spalte, die 4♣ frei gemacht hat.
    expect: {columns: {1: KS}, waste: 5D}
  - move: QH to 1
    shows: 3H
    say:
      en: The queen follows with everything she carries, and turns up 3♥.
      de: Die Dame folgt mit allem, was sie trägt, und deckt 3♥ auf.
    expect: {columns: {1: KS QH JC 10H 9S 8H 7S 6H 5S 4D, 4: 3H}, hidden: {4: 0}}
  - move: 3H to F
    say:
      en: Only column 3 still hides anything. Its 4♥ can go up after this three.
      de: Nur Spalte 3 verbirgt noch etwas. Ihre 4♥ kann nach dieser Drei hoch.
    expect: {columns: {4: empty}, foundations: 5C 2D 3H 2S}
    highlight: [4H]
  - move: 3S to F
    say:
      en: First 3♠ has to get off it.
      de: Vorher muss 3♠ von ihr herunter.
    expect: {columns: {3: 4H}, foundations: 5C 2D 3H 3S}
  - move: 4H to F
    shows: 6S
    say:
      en: Now the four goes, and shows 6♠.
      de: Jetzt geht die Vier und deckt 6♠ auf.
    expect: {columns: {3: 6S}, hidden: {3: 1}, foundations: 5C 2D 4H 3S}
  - move: draw
    shows: 7H
    say:
      en: The six needs a red seven, and the stock has one.
      de: Die Sechs braucht eine rote Sieben, und der Talon hat eine.
  - move: 7H to 7
    say:
      en: It fits on 8♠, the card from the very bottom of the long column.
      de: Sie passt auf 8♠, die unterste Karte der langen Spalte.
    expect: {columns: {7: 8S 7H}, waste: 5D}
  - move: 6S to 7
    shows: 3D
    say:
      en: >-
        3♦ was the last hidden card. The rest is just putting cards up, lowest first; finish it yourself
        if you like.
      de: >-
        3♦ war die letzte verdeckte Karte. Jetzt musst du nur noch hochlegen, immer die niedrigste Karte
        zuerst; spiel es zu Ende, wenn du magst.
    expect: {columns: {3: 3D, 7: 8S 7H 6S}, hidden: {3: 0}, turned_up: 21, winnable: true}

  - section: {en: What it is worth, de: Was es bringt}
    say:
      en: >-
        We had a simple computer player, which never peeks, play 4,000 deals by the habits of this course.
        It won 60 in 100. Choosing the column that hides the fewest cards, it won only 52. Going to the
        stock while a card could still be turned up, it won about 50.


        So turn up a card when you can, and when two cards want the same place, give it to the one that
        hides more.
      de: >-
        Wir haben ein einfaches Programm, das nie unter die Karten schaut, 4000 Gaben nach den
        Gewohnheiten dieses Kurses spielen lassen. Es gewann 60 von 100. Wählte es die Spalte mit den
        wenigsten verdeckten Karten, waren es nur 52. Griff es zum Talon, obwohl noch eine Karte
        aufzudecken war, etwa 50.


        Deck also auf, wann immer du kannst. Und wollen zwei Karten auf denselben Platz, bekommt ihn die,
        unter der mehr verdeckt liegt.
