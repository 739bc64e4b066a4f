format: 1
title:
  en: The rules
  de: Die Regeln
summary:
  en: Never played? Fifteen moves show what you may do, what you may not, and why.
  de: Noch nie gespielt? Fünfzehn Züge zeigen, was erlaubt ist, was nicht, und warum.
rules: {draw: 1, passes: unlimited}
deal: {number: 8787}
moves:
  - section: {en: The aim, de: Das Ziel}
    say:
      en: >-
        Klondike is a game for one, played with 52 cards. There are four suits: hearts ♥ and diamonds ♦
        are red, clubs ♣ and spades ♠ are black. Each runs from the ace (A), the lowest card, through 2 to
        10, up to jack (J), queen (Q) and king (K).


        Your task is to sort them. Each suit has a pile of its own, its foundation, which starts with the
        ace and ends with the king. When all four are complete, you have won.
      de: >-
        Klondike spielst du allein, mit 52 Karten. Herz ♥ und Karo ♦ sind rot, Kreuz ♣ und Pik ♠ sind
        schwarz. Die niedrigste Karte ist das Ass (A), dann kommen 2 bis 10, Bube (B), Dame (D) und König
        (K).


        Deine Aufgabe ist es, die Karten zu sortieren. Herz, Karo, Kreuz und Pik bekommen je einen eigenen
        Stapel, das Fundament. Es beginnt mit dem Ass und endet mit dem König. Sind alle vier vollständig,
        hast du gewonnen.
    expect: {won: false}
  - say:
      en: >-
        The deal makes seven columns of one to seven cards. Only the last card of each is face up; the 21
        others are hidden, and you cannot touch them yet. The remaining 24 cards lie face down in a pile,
        the stock. We will come to that later.
      de: >-
        Ausgeteilt werden sieben Spalten mit einer bis sieben Karten. Nur die letzte Karte jeder Spalte
        liegt offen; die 21 anderen sind verdeckt, an sie kommst du noch nicht heran. Die restlichen 24
        Karten bilden einen verdeckten Stapel, den Talon. Zu ihm kommen wir später.
    expect: {hidden: {1: 0, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6}, turned_up: 0}

  - section: {en: The foundations, de: Die Fundamente}
    move: AC to F
    shows: JD
    ask:
      en: Every foundation begins with an ace. Which card can go to one now?
      de: Jedes Fundament beginnt mit einem Ass. Welche Karte kann jetzt dorthin?
    say:
      en: >-
        A♣ starts the foundation of clubs. We say that it goes up. The hidden card that it was lying on is
        now free, and a free card is always turned over at once: it is J♦.


        A foundation allows no gaps and no other suit. Two cards would like to follow the ace, and both
        are refused.
      de: >-
        A♣ eröffnet das Kreuz-Fundament. Wir sagen: Die Karte geht hoch. Die verdeckte Karte darunter ist
        nun frei, und eine freie Karte wird immer sofort umgedreht. Es ist B♦.


        Ein Fundament duldet keine Lücke und keine fremde Karte. Zwei Karten würden dem Ass gern folgen,
        und beide dürfen es nicht.
    expect: {columns: {5: JD}, hidden: {5: 3}, foundations: AC, illegal: [3C to F, 2D to F]}

  - section: {en: Building in the columns, de: In den Spalten bauen}
    say:
      en: >-
        Most cards cannot go up yet, so you move them between the columns to get at the hidden ones. Here
        the order is the other way round: a card goes on one that is exactly one higher, and of the other
        colour. A red six goes on a black seven, a black queen on a red king. Both conditions must hold,
        as these two tries show.
      de: >-
        Die meisten Karten können noch nicht hoch. Also legst du sie zwischen den Spalten um, damit du an
        die verdeckten herankommst. Hier geht es abwärts: Eine Karte passt auf eine, die genau um eins
        höher ist und die andere Farbe hat, etwa eine rote Sechs auf eine schwarze Sieben oder eine
        schwarze Dame auf einen roten König. Beides muss stimmen, wie diese zwei Versuche zeigen.
    expect: {illegal: [JD to 3, 5S to 5]}
  - move: 10C to 5
    shows: JH
    ask:
      en: Which card fits on J♦?
      de: Welche Karte passt auf B♦?
    say:
      en: >-
        Black ten on red jack: one lower, and the other colour. Putting one card on another like this is
        called building. Our reward is a new card in column 6, J♥.
      de: >-
        Schwarze Zehn auf roten Buben: um eins niedriger und in der anderen Farbe. So anzulegen heißt
        bauen. Der Lohn ist eine neue Karte in Spalte 6, B♥.
    expect: {columns: {5: JD 10C, 6: JH}, hidden: {6: 4}}

  - section: {en: Empty columns, de: Leere Spalten}
    move: 2D to 2
    say:
      en: >-
        The red two fits on the black three. Nothing lay under it, so column 1 is now empty. An empty
        column is not open to everyone: only a king may move in.
      de: >-
        Die rote Zwei passt auf die schwarze Drei. Unter ihr lag nichts, also ist Spalte 1 jetzt leer. In
        eine leere Spalte darf nicht jede Karte: Nur ein König kann dort einziehen.
    expect: {columns: {1: empty, 2: 3C 2D}, illegal: [QD to 1]}
  - move: KH to 1
    shows: JC
    ask:
      en: Which card may take the empty column?
      de: Welche Karte darf in die leere Spalte?
    say:
      en: >-
        No card is higher than a king, so he fits on none. Until he can go up, an empty column is his only
        way out, and that is why we made one. K♥ moves over and turns up J♣.
      de: >-
        Keine Karte ist höher als ein König, also passt er auf keine. Solange er nicht hoch kann, ist eine
        leere Spalte sein einziger Ausweg, und dafür haben wir sie frei gemacht. K♥ zieht um und deckt B♣
        auf.
    expect: {columns: {1: KH, 4: JC}, hidden: {4: 2}}
  - move: JC to 3
    shows: AS
    ask:
      en: Where does the new card fit?
      de: Wohin passt die neue Karte?
    say:
      en: >-
        The black jack goes on the red queen, and there is A♠. This is how the game moves forward: one new
        card often makes the next move possible.
      de: >-
        Der schwarze Bube kommt auf die rote Dame, und schon erscheint A♠. So kommt das Spiel voran: Eine
        neue Karte macht oft gleich den nächsten Zug möglich.
    expect: {columns: {3: QD JC, 4: AS}, hidden: {4: 1}}
  - move: AS to F
    shows: AH
    say:
      en: A♠ starts the second foundation. Under it lies yet another ace.
      de: A♠ eröffnet das zweite Fundament. Darunter liegt gleich noch ein Ass.
    expect: {columns: {4: AH}, hidden: {4: 0}, foundations: AC AS}
  - move: AH to F
    say:
      en: >-
        A♥ starts the third, and column 4 is empty. You do not have to fill it; it can wait for a king as
        long as you like.
      de: >-
        A♥ eröffnet das dritte, und Spalte 4 ist leer. Füllen musst du sie nicht; sie kann auf einen König
        warten, solange du willst.
    expect: {columns: {4: empty}, foundations: AC AH AS}

  - section: {en: The stock and the waste, de: Talon und Ablage}
    move: draw
    shows: 9D
    say:
      en: >-
        No move turns up a card now, so we draw: the top card of the stock goes face up onto a pile beside
        it, the waste. From there you may play it to a column or a foundation.


        9♦ would fit on 10♣. But you never have to make a move just because you can, and we have no use
        for the nine yet.
      de: >-
        Kein Zug deckt jetzt noch eine Karte auf, also ziehen wir: Die oberste Karte des Talons kommt
        offen auf einen Stapel daneben, die Ablage. Von dort darfst du sie in eine Spalte oder auf ein
        Fundament spielen.


        9♦ würde auf 10♣ passen. Aber du musst keinen Zug machen, nur weil er möglich ist, und die Neun
        brauchen wir noch nicht.
    expect: {only_moves: [9D to 5, 10C to 6]}
    highlight: [10C]
    variations:
      - moves:
          - move: AS to 2
            say:
              en: >-
                This is allowed too: the top card of a foundation may come back to a column where it fits,
                here the black ace on the red two. Many rule sheets do not mention it; this tutor allows
                it, as most programs do. With an ace it is pointless, since nothing fits on one. A later
                lesson shows how it can save a game.
              de: >-
                Auch das ist erlaubt: Die oberste Karte eines Fundaments darf zurück in eine Spalte, wenn
                sie dort passt, hier das schwarze Ass auf die rote Zwei. Viele Anleitungen erwähnen das
                nicht; dieser Tutor erlaubt es, wie die meisten Programme. Bei einem Ass ist es sinnlos,
                denn darauf passt nichts. Eine spätere Lektion zeigt, wie es ein Spiel retten kann.
            expect: {columns: {2: 3C 2D AS}, foundations: AC AH}
  - move: draw
    shows: QS
    say:
      en: >-
        Q♠ covers the nine. Only the top card of the waste can be played, so the move that was possible a
        moment ago is now refused.
      de: >-
        D♠ bedeckt die Neun. Von der Ablage darfst du nur die oberste Karte spielen. Der Zug, der eben
        noch möglich war, wird jetzt also abgelehnt.
    expect: {illegal: [9D to 5]}
  - move: QS to 1
    ask:
      en: Can you play the queen?
      de: Kannst du die Dame spielen?
    say:
      en: >-
        Black queen on red king. This card we can use, because two red jacks are waiting for a place. And
        with the queen gone, 9♦ is on top of the waste again.
      de: >-
        Schwarze Dame auf roten König. Diese Karte können wir brauchen, denn zwei rote Buben warten auf
        einen Platz. Und weil die Dame fort ist, liegt 9♦ auf der Ablage wieder oben.
    expect: {columns: {1: KH QS}, waste: 9D}

  - section: {en: Choices and runs, de: Wahl und Folge}
    move: JH to 1
    shows: 6H
    mark: good
    ask:
      en: Both red jacks fit on the queen. Which of them has more hidden cards under it?
      de: Beide roten Buben passen auf die Dame. Unter welchem liegen mehr verdeckte Karten?
    say:
      en: >-
        The rules allow either jack; choosing is the game. J♥ lay on four hidden cards and J♦ lies on
        three. When in doubt, dig where more is buried. We find 6♥.
      de: >-
        Die Regeln erlauben beide Buben; die Wahl macht das Spiel aus. B♥ lag auf vier verdeckten Karten, B♦
        liegt auf drei. Grab im Zweifel dort, wo mehr verborgen ist. Wir finden 6♥.
    expect: {columns: {1: KH QS JH, 6: 6H}, hidden: {5: 3, 6: 3}, winnable: true}
    highlight: [JD]
    variations:
      - moves:
          - move: JD to 1
            shows: 6S
            mark: dubious
            say:
              en: >-
                Perfectly legal: J♦ takes 10♣ along and turns up 6♠. But J♥ has lost its place, and the
                other black queen is nowhere in sight. You could not have known it, but from here this
                deal cannot be won. Small choices count in Klondike.
              de: >-
                Völlig regelgerecht: B♦ nimmt 10♣ mit und deckt 6♠ auf. Aber B♥ hat seinen Platz verloren,
                und die andere schwarze Dame ist nirgends zu sehen. Wissen konntest du es nicht, doch von
                hier aus geht diese Gabe nicht mehr auf. Bei Klondike zählen auch kleine Entscheidungen.
            expect: {columns: {1: KH QS JD 10C, 5: 6S}, hidden: {5: 2, 6: 4}, winnable: false}
            highlight: [10C, JH]
  - move: 5S to 6
    shows: 7S
    say:
      en: >-
        5♠ goes on the red six and turns up 7♠. Cards that are built on each other, like this six and
        five, are called a run.
      de: >-
        5♠ kommt auf die rote Sechs und deckt 7♠ auf. Karten, die aufeinander gebaut sind wie diese Sechs
        und diese Fünf, heißen Folge.
    expect: {columns: {6: 6H 5S, 7: 7S}, hidden: {7: 5}}
  - move: 6H to 7
    shows: QH
    ask:
      en: A card may move together with the cards on it. Which one fits on 7♠?
      de: Eine Karte darf mitsamt den Karten ziehen, die auf ihr liegen. Welche passt auf 7♠?
    say:
      en: >-
        A run moves in one piece, and only its highest card has to fit. 6♥ takes 5♠ along and turns up Q♥.
        You may also move just the end of a run, from any of its cards on. To a foundation, though, cards
        go one at a time.
      de: >-
        Eine Folge zieht im Ganzen, und nur ihre höchste Karte muss passen. 6♥ nimmt 5♠ mit und deckt D♥
        auf. Du darfst auch nur das Ende einer Folge umlegen, von jeder ihrer Karten an. Aufs Fundament
        gehen die Karten dagegen immer einzeln.
    expect: {columns: {6: QH, 7: 7S 6H 5S}, hidden: {6: 2}}
    highlight: [5S]
  - move: draw
    shows: 2S
    say:
      en: Again nothing on the table turns up a card, so we draw. It is 2♠.
      de: Wieder deckt auf dem Tisch kein Zug eine Karte auf, also ziehen wir. Es kommt 2♠.
  - move: 2S to F
    ask:
      en: Where does 2♠ belong?
      de: Wohin gehört 2♠?
    say:
      en: The two of spades goes on the ace of spades, straight from the waste. Next this foundation wants 3♠.
      de: Die Pik-Zwei kommt auf das Pik-Ass, direkt von der Ablage. Als Nächstes braucht dieses Fundament 3♠.
    expect: {foundations: AC AH 2S, waste: 9D}

  - section: {en: How a game ends, de: Wie ein Spiel endet}
    say:
      en: >-
        When the stock is used up, and not before, you may turn the waste over and go through it again in
        the same order. This is called a redeal, and each trip through the stock is a pass. Here you draw
        one card at a time and have as many passes as you like. Later lessons use stricter rules.


        If a whole pass brings no progress and the table offers none either, the game is lost. That
        happens to everyone: some deals cannot be won at all. This one can. Play on from here if you like,
        or go on to the sample game.
      de: >-
        Ist der Talon aufgebraucht, und erst dann, darfst du die Ablage wenden und in derselben
        Reihenfolge noch einmal durchgehen. Jede solche Runde heißt Durchgang. Hier ziehst du die Karten
        einzeln und hast beliebig viele Durchgänge. Spätere Lektionen spielen nach strengeren Regeln.


        Bringt ein ganzer Durchgang nichts und geht es auch auf dem Tisch nicht weiter, ist das Spiel
        verloren. Das passiert allen: Manche Gaben gehen überhaupt nicht auf. Diese hier lässt sich
        gewinnen. Spiel von hier aus weiter, wenn du magst, oder sieh dir das Beispielspiel an.
    expect: {illegal: [redeal], winnable: true}
