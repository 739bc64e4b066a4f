format: 1
title:
  en: "Puzzle 4: The key"
  de: "Rätsel 4: Der Schlüssel"
summary:
  en: Hard. With draw 3, one card opens the way to another, and it can do so only once.
  de: Schwer. Beim Ziehen von drei Karten öffnet eine den Weg zur nächsten, aber nur ein einziges Mal.
rules: {draw: 3, passes: unlimited}
deal:
  columns:
    - / KC QD JS 10H
    - / KS QH JC 10D
    - / KD QC JD
    - / KH QS JH 10S 9D 8C 7H 6C
    - / 8H 7C 6H
    - empty
    - 5C 9S 9C 10C / 8D
  foundations: 4C 3D 3H 6S
  waste: 8S 7D 4D
  stock: 9H 5D 5H 7S 4H 6D
  pass: 2
moves:
  - section: {en: Find the win, de: Finde den Weg zum Sieg}
    say:
      en: >-
        You draw three at a time and may go through the stock as often as you like. You know all
        nine of its cards. In the order in which they are drawn, with the playable card last in each
        triple, they are 8♠ 7♦ 4♦, then 9♥ 5♦ 5♥, then 7♠ 4♥ 6♦. The first triple is on the waste
        now.


        That leaves 5♣, 9♣, 9♠ and 10♣ for the four face-down cards, in an order that does not
        matter. Both black nines are among them, so 8♦ can only get off them by going up. Plan the
        whole way there before you touch a card.
      de: >-
        Du ziehst jeweils drei Karten und darfst den Talon beliebig oft durchgehen. Seine neun
        Karten kennst du. In der Reihenfolge, in der sie gezogen werden, die spielbare jeweils
        zuletzt: 8♠ 7♦ 4♦, dann 9♥ 5♦ 5♥, dann 7♠ 4♥ 6♦. Die erste Dreiergruppe liegt gerade auf der
        Ablage.


        Für die vier verdeckten Karten bleiben 5♣, 9♣, 9♠ und 10♣; auf ihre Reihenfolge kommt es
        nicht an. Beide schwarzen Neunen sind darunter, also kann 8♦ nur nach oben weg. Plane den
        ganzen Weg dorthin, bevor du eine Karte anfasst.
    expect:
      waste: 4D
      hidden: {7: 4}
      winnable: true

  - section: {en: The solution, de: Die Lösung}
    move: draw
    shows: 9H 5D 5H
    mark: good
    ask:
      en: The diamonds have to reach the eight, and 4♦ is ready to go up. What do you play?
      de: Karo muss bis zur Acht wachsen, und 4♦ könnte schon hoch. Was spielst du?
    say:
      en: >-
        Leave the four where it is. 7♦ is the second card of the stock, so you can only reach it by
        playing the third. 4♦ is the key to it, and a key that works once: when you use it, 7♦ has
        to be able to go up. So 5♦ and 6♦ must be waiting in the columns by then.
      de: >-
        Lass die Vier liegen. 7♦ ist die zweite Karte des Talons, du erreichst sie also nur, indem
        du die dritte spielst. 4♦ ist der Schlüssel zu ihr, und er schließt nur einmal: Wenn du ihn
        benutzt, muss 7♦ hoch können. Bis dahin müssen 5♦ und 6♦ in den Spalten bereitliegen.
    expect:
      waste: 5H
      winnable: true
    variations:
      - moves:
          - move: 4D to F
            mark: blunder
            say:
              en: 7♦ is on top now, but too soon. It cannot go up yet, and no black eight is free.
              de: >-
                7♦ liegt frei, aber zu früh. Hoch kann sie noch nicht, und keine schwarze Acht ist frei.
            expect:
              foundations: 4C 4D 3H 6S
              waste: 7D
              illegal: [7D to F]
              winnable: false
          - draw shows 9H 5D 5H
          - draw shows 7S 4H 6D
          - redeal
          - move: draw
            shows: 8S 7D 9H
            say:
              en: >-
                9♥ has moved up into third place, and it will never leave. One black ten is hidden and the
                other is covered for good, and the hearts cannot get past 7♥, which lies under 6♣. You can
                still play other cards, but 7♦ is locked in.
              de: >-
                9♥ ist auf den dritten Platz nachgerückt und wird dort bleiben. Eine schwarze Zehn ist
                verdeckt, die andere für immer zugebaut, und Herz kommt nicht an 7♥ vorbei, auf der 6♣
                liegt. Andere Karten kannst du noch spielen, aber 7♦ ist eingesperrt.
            expect:
              waste: 9H
              illegal: [7D to F, 9H to F]
              winnable: false
            highlight: [7H, 6C]
  - move: 5H to 4
    ask:
      en: 6♦ will need 7♠, the seventh card of the stock. How do you bring that within reach?
      de: 6♦ wird 7♠ brauchen, die siebte Karte des Talons. Wie kommst du an sie heran?
    say:
      en: >-
        6♦ will need a black seven, and 7♠ is the seventh card. With 5♥ out of the stock it will be
        the sixth, at the top of its triple. For now 5♥ is using the place that 5♦ wants, but it
        will not stay long.
      de: >-
        6♦ wird eine schwarze Sieben brauchen, und 7♠ ist die siebte Karte. Ohne 5♥ wird sie zur
        sechsten und liegt in ihrer Gruppe oben. Vorerst besetzt 5♥ den Platz, den 5♦ haben möchte,
        aber sie bleibt nicht lange.
    expect:
      columns: {4: KH QS JH 10S 9D 8C 7H 6C 5H}
      waste: 5D
  - move: draw
    shows: 7S 4H 6D
    say:
      en: 6♦ has no place yet. On to the next pass.
      de: Für 6♦ gibt es noch keinen Platz. Weiter zum nächsten Durchgang.
    expect: {waste: 6D}
  - redeal
  - move: draw
    shows: 8S 7D 4D
    expect: {waste: 4D}
  - move: draw
    shows: 9H 5D 7S
    ask:
      en: 4♦ is on offer again. What do you play?
      de: 4♦ liegt wieder oben. Was spielst du?
    say:
      en: Again you leave the four, since 5♦ and 6♦ are not ready.
      de: Wieder lässt du die Vier liegen, denn 5♦ und 6♦ sind noch nicht so weit.
  - move: 7S to 7
    ask:
      en: Here is the black seven. Where does it belong?
      de: Da ist die schwarze Sieben. Wohin gehört sie?
    say:
      en: >-
        7♠ could go up, but its job is to carry 6♦. It can sit on 8♦ for a while, since it is free
        to go up as soon as the six has left.
      de: >-
        7♠ könnte hoch, aber sie soll 6♦ tragen. Auf 8♦ darf sie eine Weile liegen, denn sobald die
        Sechs weg ist, kann sie aufs Fundament.
    expect:
      columns: {7: 8D 7S}
      waste: 5D
  - draw shows 4H 6D
  - move: 6D to 7
    say:
      en: The six is in place, and it has uncovered 4♥.
      de: Die Sechs liegt bereit, und unter ihr kommt 4♥ frei.
    expect:
      columns: {7: 8D 7S 6D}
      waste: 4H
  - 4H to F
  - move: 5H to F
    say:
      en: The two hearts go up. That clears 6♣, just as 5♦ comes back to the top of the waste.
      de: >-
        Die beiden Herzkarten gehen hoch. Damit wird 6♣ frei, gerade als 5♦ wieder oben auf der
        Ablage liegt.
    expect:
      columns: {4: KH QS JH 10S 9D 8C 7H 6C}
      foundations: 4C 3D 5H 6S
  - move: 5D to 4
    ask:
      en: 5♦ is back on top. What do you do with it?
      de: 5♦ liegt wieder oben. Was machst du mit ihr?
    say:
      en: Five and six are both waiting in the columns. Now fetch the key.
      de: Fünf und Sechs warten in den Spalten. Jetzt hol den Schlüssel.
    expect:
      columns: {4: KH QS JH 10S 9D 8C 7H 6C 5D}
      waste: 9H
  - redeal
  - draw shows 8S 7D 4D
  - move: 4D to F
    mark: good
    ask:
      en: 4♦ is on offer for the third time. And now?
      de: 4♦ liegt zum dritten Mal oben. Und jetzt?
    say:
      en: >-
        This is the move that would have lost at the start. Now the diamonds can run all the way to
        the eight.
      de: Am Anfang hättest du mit diesem Zug verloren. Jetzt läuft Karo bis zur Acht durch.
    expect:
      foundations: 4C 4D 5H 6S
      waste: 7D
      winnable: true
  - 5D to F
  - 6D to F
  - 7D to F
  - 7S to F
  - 8S to F
  - move: 8D to F
    shows: 10C
    say:
      en: >-
        The eight has gone, and the hidden cards can come in any order. There is a red jack for the
        ten, a red ten for each nine, and the foundation for 5♣.
      de: >-
        Die Acht ist weg, und die verdeckten Karten dürfen kommen, wie sie wollen. Auf die Zehn
        wartet ein roter Bube, auf jede Neun eine rote Zehn und auf 5♣ das Fundament.
    expect:
      columns: {7: 10C}
      hidden: {7: 3}
      foundations: 4C 8D 5H 8S
  - 10C to 3 shows 9C
  - 9C to 1 shows 9S
  - 9S to F shows 5C
  - 5C to F
  - draw shows 9H
  - move: 9H to 3
    say:
      en: The last stock card has found a place, and all that remains is to put everything up.
      de: >-
        Auch die letzte Karte des Talons ist untergebracht. Nun musst du nur noch alles hochlegen.
    expect:
      columns: {3: KD QC JD 10C 9H}
      waste: empty
  - 6C to F
  - 6H to F
  - 7H to F
  - 7C to F
  - 8C to F
  - 8H to F
  - 9C to F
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
  - KD to F
  - move: KH to F
    say:
      en: >-
        Won. With draw 3, a card that you can play at any time is worth keeping until the card
        beneath it can be played too.
      de: >-
        Gewonnen. Wenn du drei Karten ziehst, kann es sich lohnen, eine spielbare Karte aufzuheben,
        bis auch die darunter spielbar ist.
    expect: {won: true}
