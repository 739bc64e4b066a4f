format: 1
title:
  en: Three at a time
  de: Drei auf einmal
summary:
  en: With draw 3, every card you take from the waste changes what the next pass offers.
  de: Ziehst du je drei Karten, verändert jede gespielte Karte den nächsten Durchgang.
rules: {draw: 3, passes: unlimited}
deal:
  columns:
    - / KC QD JS 10H 9C 8D 7S
    - / KS QH JC 10D 9S 8H
    - / KH QC JD
    - empty
    - / KD QS JH
    - empty
    - 10S 7H 7D 7C 3S / 9H 8S
  foundations: 6C 6D 6H
  stock: 5S 4S AS 6S 8C 2S 10C 9D
  pass: 2
moves:
  - section: {en: Only every third card, de: Nur jede dritte Karte}
    say:
      en: >-
        Until now you have drawn one card at a time, and sooner or later you could reach every card
        of the stock. With draw 3 you turn three cards together, a triple. You see all three, but
        may only play the one on top. Play it, and the one beneath is free.


        This table was set up near the end of a game, with eight cards left in the stock and as many
        passes as you like. You have been through them once, so you know how they fall, with the top
        card last: 5♠ 4♠ A♠, then 6♠ 8♣ 2♠, then 10♣ 9♦.
      de: >-
        Bisher hast du einzeln gezogen und kamst früher oder später an jede Karte des Talons. Jetzt
        drehst du immer drei Karten zusammen um, eine Dreiergruppe. Du siehst alle drei, spielen
        darfst du aber nur die oberste. Ist sie weg, wird die darunter frei.


        Diese Stellung wurde für die Lektion aufgebaut. Das Spiel geht dem Ende zu, im Talon liegen
        noch acht Karten, und du hast beliebig viele Durchgänge. Einen hast du hinter dir, also
        weißt du, wie die Karten fallen, die oberste jeweils zuletzt: 5♠ 4♠ A♠, dann 6♠ 8♣ 2♠, dann
        10♣ 9♦.
    expect:
      waste: empty
      hidden: {7: 5}
      winnable: true

  - section: {en: The card we need, de: "Die Karte, die wir brauchen"}
    say:
      en: >-
        All five hidden cards lie under 9♥, and it needs a black ten. 10♠ is neither in the columns
        nor in the stock, so it is one of those five. Everything depends on 10♣.


        Count along the stock. You are offered the third card, the sixth, and always the very last.
        10♣ is the seventh, under a 9♦ that fits nowhere. As long as you play nothing, every pass
        will be exactly the same.
      de: >-
        Alle fünf verdeckten Karten liegen unter 9♥, und die braucht eine schwarze Zehn. 10♠ liegt
        weder offen noch im Talon, gehört also selbst zu den fünf. Alles hängt an 10♣.


        Zähl den Talon durch. Oben liegen die dritte Karte, die sechste und immer die allerletzte. 10♣ ist
        die siebte und liegt unter 9♦, die nirgends passt. Solange du nichts spielst, gleicht ein Durchgang
        dem anderen.
    highlight: [9H]
  - move: draw
    shows: 5S 4S AS
    say:
      en: >-
        Here is the first triple, with A♠ on top. The two spades beneath it are in sight, but out of
        reach.
      de: >-
        Hier kommt die erste Dreiergruppe, oben liegt A♠. Die beiden Pikkarten darunter siehst du,
        kommst aber nicht an sie heran.
    expect:
      waste: AS
      illegal: [4S to F]
  - move: AS to F
    mark: good
    ask:
      en: How can you make 10♣ the sixth card of the next pass?
      de: Wie machst du 10♣ zur sechsten Karte des nächsten Durchgangs?
    say:
      en: >-
        The ace comes before 10♣ in the stock, and taking it is the way to move the ten. Nothing
        changes in this pass, because the cards still in the stock fall as they always did. But in
        the next pass every card behind the ace will come one place earlier: 5♠ 4♠ 6♠, then 8♣ 2♠
        10♣, then 9♦. There is our ten, on top.
      de: >-
        Das Ass kommt im Talon vor 10♣, und wenn du es herausnimmst, verschiebt sich die Zehn. In
        diesem Durchgang merkst du davon noch nichts, der restliche Talon fällt wie zuvor. Im
        nächsten aber rückt jede Karte hinter dem Ass einen Platz vor: 5♠ 4♠ 6♠, dann 8♣ 2♠ 10♣,
        dann 9♦. Da ist unsere Zehn, ganz oben.
    expect:
      foundations: 6C 6D 6H AS
      waste: 4S
      winnable: true

  - section: {en: One card too many, de: Eine Karte zu viel}
    move: draw
    shows: 6S 8C 2S
    say:
      en: The second triple brings 2♠, just after its ace has gone up.
      de: Die zweite Gruppe bringt 2♠, und ihr Ass ist gerade hochgegangen.
    expect: {waste: 2S}
  - move: draw
    shows: 10C 9D
    mark: good
    ask:
      en: You have learnt to put twos up at once. Count the next pass first. What do you play?
      de: >-
        Zweien sollen sofort hoch, hast du gelernt. Zähl erst den nächsten Durchgang durch. Was
        spielst du?
    say:
      en: >-
        Leave the two and draw. 10♣ had to move up by one place, and it has. Taking a second card
        would push it past the top of its triple. The two will not run away: next time it lies
        directly under the ten.
      de: >-
        Lass die Zwei liegen und zieh weiter. 10♣ sollte um einen Platz vorrücken, und das ist
        geschafft. Nimmst du eine zweite Karte, rutscht sie einen zu weit. Die Zwei läuft dir nicht
        weg: Beim nächsten Mal liegt sie direkt unter der Zehn.
    expect:
      waste: 9D
      winnable: true
    variations:
      - moves:
          - move: 2S to F
            mark: blunder
            say:
              en: With draw 1 this could never hurt. Here it makes 10♣ the fifth card.
              de: >-
                Beim Ziehen einzelner Karten könnte das nie schaden. Hier macht es 10♣ zur fünften Karte.
            expect:
              foundations: 6C 6D 6H 2S
              waste: 8C
              winnable: false
          - draw shows 10C 9D
          - redeal
          - move: draw
            shows: 5S 4S 6S
            say:
              en: 6♠ tops the first triple, and there is no red seven for it.
              de: Oben in der ersten Gruppe liegt 6♠, und für sie gibt es keine rote Sieben.
            expect:
              waste: 6S
              illegal: [6S to F]
          - move: draw
            shows: 8C 10C 9D
            say:
              en: >-
                And the ten is under 9♦ again. Neither top card can be played, so the triples will never
                shift any more. One harmless-looking two has lost the game.
              de: >-
                Und die Zehn liegt wieder unter 9♦. Keine der beiden obersten Karten ist spielbar, also
                verschiebt sich nie mehr etwas. Eine harmlose Zwei hat das Spiel gekostet.
            expect:
              waste: 9D
              illegal: [10C to 3, 9D to F]
              winnable: false

  - section: {en: The next pass, de: Der nächste Durchgang}
    move: redeal
    say:
      en: Turning the waste over keeps the cards in their order. Only the ace is missing.
      de: Beim Wenden der Ablage bleibt die Reihenfolge erhalten. Nur das Ass fehlt.
    expect: {waste: empty}
  - move: draw
    shows: 5S 4S 6S
    say:
      en: 6♠ has moved up into the ace's place. It needs a red seven, so it stays.
      de: >-
        6♠ ist auf den Platz des Asses nachgerückt. Sie braucht eine rote Sieben und bleibt liegen.
    expect: {waste: 6S}
  - move: draw
    shows: 8C 2S 10C
    say:
      en: Just as we counted, 10♣ is on top.
      de: Genau wie abgezählt liegt 10♣ oben.
    expect: {waste: 10C}
  - move: 10C to 3
    ask:
      en: Now collect your reward. Which move comes first?
      de: Jetzt zahlt sich das Zählen aus. Welcher Zug kommt zuerst?
    accept: [10C to 5]
    say:
      en: >-
        Either red jack will do. The ten gives 9♥ its place, and 2♠ is back on top of the waste.
      de: >-
        Welchen roten Buben du nimmst, ist egal. Die Zehn bietet 9♥ einen Platz, und 2♠ liegt wieder oben
        auf der Ablage.
    expect:
      columns: {3: KH QC JD 10C}
      waste: 2S
      winnable: true
    highlight: [9H]
  - move: 9H to 3
    shows: 3S
    say:
      en: The nine moves at last, and 3♠ turns up.
      de: Endlich zieht die Neun um und deckt 3♠ auf.
    expect:
      columns: {3: KH QC JD 10C 9H 8S, 7: 3S}
      hidden: {7: 4}
  - move: 2S to F
    say:
      en: The ten is safely out, so now the two may go. Waiting has cost it nothing.
      de: >-
        Die Zehn ist in Sicherheit, jetzt darf auch die Zwei gehen. Das Warten hat nichts gekostet.
    expect:
      foundations: 6C 6D 6H 2S
      waste: 8C
  - move: 3S to F
    shows: 7C
    say:
      en: The three follows, and 7♣ turns up.
      de: Die Drei folgt und deckt 7♣ auf.
    expect:
      columns: {7: 7C}
      hidden: {7: 3}
      foundations: 6C 6D 6H 3S
  - move: 7C to F
    shows: 7D
    say:
      en: Both red sixes are up, so this seven has nothing to carry. Under it is 7♦.
      de: >-
        Beide roten Sechsen liegen oben, diese Sieben muss also nichts mehr tragen. Unter ihr liegt
        7♦.
    expect:
      columns: {7: 7D}
      hidden: {7: 2}
      foundations: 7C 6D 6H 3S
  - move: 7D to 3
    shows: 7H
    say:
      en: >-
        This seven could go up as well, but think of the first triple. 6♠ lies on the two spades
        that we need next, and no card comes before them that we could take to shift it. The six has
        to be played, and for that it needs a red seven.
      de: >-
        Auch diese Sieben könnte hoch, aber denk an die erste Gruppe. 6♠ liegt auf den beiden
        Pikkarten, die wir als Nächstes brauchen, und davor kommt keine Karte, mit der sich etwas
        verschieben ließe. Die Sechs muss also gespielt werden, und dazu braucht sie eine rote
        Sieben.
    expect:
      columns: {3: KH QC JD 10C 9H 8S 7D, 7: 7H}
      hidden: {7: 1}
  - move: 7H to F
    shows: 10S
    say:
      en: One red seven is enough. The other goes up, and 10♠ turns up, the last hidden card.
      de: Eine rote Sieben genügt. Die andere geht hoch und deckt mit 10♠ die letzte Karte auf.
    expect:
      columns: {7: 10S}
      hidden: {7: 0}
      foundations: 7C 6D 7H 3S
  - 8C to F
  - move: 6S to 3
    say:
      en: >-
        With the eight on its foundation and the six on its seven, the waste is open all the way
        down.
      de: >-
        Die Acht ist auf dem Fundament, die Sechs auf ihrer Sieben, und die Ablage lässt sich bis
        unten abtragen.
    expect:
      columns: {3: KH QC JD 10C 9H 8S 7D 6S}
      waste: 4S
  - 4S to F
  - 5S to F
  - draw shows 9D
  - move: 9D to 7
    say:
      en: >-
        The last stock card finds a home on the other black ten. The rest is a matter of putting
        cards up.
      de: >-
        Die letzte Karte des Talons kommt auf die andere schwarze Zehn. Jetzt wird nur noch
        hochgelegt.
    expect:
      columns: {7: 10S 9D}
      waste: empty
  - 6S to F
  - 7S to F
  - 7D to F
  - 8D to F
  - 8H to F
  - 8S to F
  - 9C to F
  - 9S to F
  - 9H to F
  - 9D to F
  - 10H to F
  - 10D to F
  - 10C to F
  - 10S to F
  - JS to F
  - JC to F
  - JD to F
  - JH to F
  - QD to F
  - QH to F
  - QC to F
  - QS to F
  - KC to F
  - KS to F
  - KH to F
  - move: KD to F
    expect: {won: true}

  - section: {en: What to remember, de: Zum Merken}
    say:
      en: >-
        Before you take a card from the waste, find the stock card that you need most and count its
        place. Each card that you take ahead of it brings it one place forward in the next pass, and
        you want it third, sixth, ninth and so on. Cards taken behind it do not move it, and if you
        take three ahead of it, it lies in its triple just as before.
      de: >-
        Bevor du eine Karte von der Ablage nimmst, such die Karte im Talon, die du am dringendsten
        brauchst, und zähl ihren Platz ab. Jede Karte, die du vor ihr herausnimmst, bringt sie im
        nächsten Durchgang einen Platz nach vorn; dein Ziel ist der dritte, sechste, neunte und so
        weiter. Was du hinter ihr nimmst, verschiebt sie nicht, und nimmst du drei vor ihr, liegt
        sie in ihrer Gruppe wieder wie zuvor.
    expect: {won: true}
