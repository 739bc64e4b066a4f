format: 1
title:
  en: "Puzzle 2: Two steps back"
  de: "Rätsel 2: Zwei Schritte zurück"
summary:
  en: Not quite so easy. The card that you need has already left the columns.
  de: Nicht mehr ganz leicht. Die Karte, die du brauchst, hat die Spalten schon verlassen.
rules: {draw: 3, passes: 3}
deal:
  columns:
    - / KS QD JC 10H 9C 8D 7C
    - / KD QC JH 10S 9H 8C
    - / KH
    - / 9S
    - / KC QH
    - / JD 10C
    - QS JS / 6C
  foundations: 4C 5D 8H 8S
  waste: 5C 7D 6D 9D 10D
  pass: 3
moves:
  - section: {en: Find the win, de: Finde den Weg zum Sieg}
    say:
      en: >-
        No pass is left. The waste holds 10♦, 9♦, 6♦, 7♦ and 5♣, from the top down. The two
        face-down cards must be J♠ and Q♠, and you can win whichever way round they lie.


        Work backwards. What does 10♦ need? What is in the way of that card, and where could it go?
      de: >-
        Es gibt keinen Durchgang mehr. In der Ablage liegen von oben nach unten 10♦, 9♦, 6♦, 7♦ und
        5♣. Die beiden verdeckten Karten müssen B♠ und D♠ sein, und du gewinnst, egal welche oben
        liegt.


        Denk vom Ziel her. Was braucht 10♦? Welche Karte ist dabei im Weg, und wohin könnte sie
        ausweichen?
    expect:
      waste: 10D
      hidden: {7: 2}
      illegal: [6C to F]
      winnable: true

  - section: {en: The solution, de: Die Lösung}
    move: 8H to 4
    mark: good
    ask:
      en: 6♣ has to move, and there is no red seven in the columns. How do you get hold of one?
      de: 6♣ muss weg, aber in den Spalten liegt keine rote Sieben. Wie kommst du an eine heran?
    say:
      en: >-
        10♦ needs a black jack. J♣ is taken, so it has to be the one hidden under 6♣. The six cannot
        go up, because 5♣ is at the very bottom of the waste, and 7♦ is buried there as well. That
        leaves 7♥, on the foundation under 8♥. So the eight comes down first.


        You can push other cards about beforehand without losing, but no win gets round taking this
        eight back.
      de: >-
        10♦ braucht einen schwarzen Buben. B♣ ist besetzt, also muss es der sein, der unter 6♣
        verdeckt liegt. Hoch kann die Sechs nicht, denn 5♣ liegt ganz unten in der Ablage, und auch
        7♦ steckt dort fest. Bleibt 7♥, auf dem Fundament unter 8♥. Also kommt zuerst die Acht
        herunter.


        Du kannst vorher andere Karten hin und her schieben, ohne zu verlieren. Aber kein Gewinnweg
        kommt daran vorbei, diese Acht zurückzuholen.
    expect:
      columns: {4: 9S 8H}
      foundations: 4C 5D 7H 8S
      winnable: true
    variations:
      - moves:
          - move: 9S to F
            mark: blunder
            say:
              en: >-
                It looks like progress, and it even empties a column. But 8♥ needed this nine, and the nine
                cannot come back, since no red ten is free. 9♣ is no substitute: 8♦ lies on it and has just
                lost its only other place. So 7♥ stays out of reach, and 6♣ will never move.
              de: >-
                Das sieht nach Fortschritt aus und leert sogar eine Spalte. Aber 8♥ hätte diese Neun
                gebraucht, und zurück kann sie nicht, weil keine rote Zehn frei ist. 9♣ ist kein Ersatz: Auf
                ihr liegt 8♦, die eben ihren einzigen Ausweichplatz verloren hat. 7♥ bleibt also
                unerreichbar, und 6♣ kommt nie mehr weg.
            expect:
              columns: {4: empty}
              foundations: 4C 5D 8H 9S
              only_moves: [QC to 3, JC to 5, 9H to 6]
              winnable: false
            highlight: [9C, 8D, 6C]
  - move: 7H to 2
    ask:
      en: The eight is down. What was that for?
      de: Die Acht ist unten. Wozu war das gut?
    say:
      en: Now the seven is on top of its foundation, and 8♣ is ready to take it.
      de: Jetzt liegt die Sieben auf ihrem Fundament obenauf, und 8♣ nimmt sie auf.
    expect:
      columns: {2: KD QC JH 10S 9H 8C 7H}
      foundations: 4C 5D 6H 8S
  - move: 6C to 2
    shows: JS
    say:
      en: >-
        This is what both cards came down for. J♠ turns up. Had it been the queen, she would have
        gone to K♥, and the jack would have come next.
      de: >-
        Dafür sind die beiden heruntergekommen. Der Zug deckt B♠ auf. Wäre es die Dame gewesen,
        hätte sie auf K♥ gepasst, und der Bube wäre als Nächster gekommen.
    expect:
      columns: {2: KD QC JH 10S 9H 8C 7H 6C, 7: JS}
      hidden: {7: 1}
  - move: JS to 5
    shows: QS
    ask:
      en: 10♦ fits on the jack where he lies. What do you play?
      de: 10♦ passt auf den Buben, wo er liegt. Was spielst du?
    say:
      en: The jack moves to the red queen and turns up the last hidden card.
      de: Der Bube zieht zur roten Dame und deckt die letzte Karte auf.
    expect:
      columns: {5: KC QH JS, 7: QS}
      hidden: {7: 0}
  - move: 10D to 5
    say:
      en: >-
        At last the waste starts to move. The ten has its black jack, and the nine under it fits on
        10♣.
      de: >-
        Endlich kommt Bewegung in die Ablage. Die Zehn hat ihren schwarzen Buben, und die Neun
        darunter passt auf 10♣.
    expect:
      columns: {5: KC QH JS 10D}
      waste: 9D
    highlight: [10C]
  - 9D to 6
  - 6D to F
  - 7D to F
  - move: 5C to F
    say:
      en: >-
        The last three waste cards went straight up. Everything else follows, and the two borrowed
        hearts go back on the way.
      de: >-
        Die letzten drei Karten der Ablage konnten direkt hoch. Der Rest folgt von selbst, auch die
        beiden geliehenen Herzkarten.
    expect:
      foundations: 5C 7D 6H 8S
      waste: empty
  - 6C to F
  - 7C to F
  - 7H to F
  - 8D to F
  - 8C to F
  - 8H to F
  - 9C to F
  - 9H to F
  - 9S to F
  - 9D to F
  - 10H to F
  - 10S to F
  - 10D to F
  - 10C to F
  - JC to F
  - JH to F
  - JS to F
  - JD to F
  - QD to F
  - QC to F
  - QH to F
  - QS to F
  - KS to F
  - KD to F
  - KH to F
  - move: KC to F
    say:
      en: >-
        Won. When you are looking for a card to build on, remember to look on the foundations too.
      de: Gewonnen. Wenn dir eine Karte zum Anlegen fehlt, such sie auch auf den Fundamenten.
    expect: {won: true}
