format: 1
title:
  en: "Puzzle 3: The long way round"
  de: "Rätsel 3: Der Umweg"
summary:
  en: Harder. Turning up a card loses, and a move that seems to do nothing wins.
  de: Schwerer. Wer gleich aufdeckt, verliert, und ein scheinbar nutzloser Zug gewinnt.
rules: {draw: 3, passes: 3}
deal:
  columns:
    - / KD QC JD 10S 9H 8S
    - / KH QS JH 10C
    - / KS
    - / 9S
    - 6H / 8C 7H
    - / KC QH JC
    - 6S / 10H 9C
  foundations: 7C 9D 5H 5S
  waste: 7S 8H 10D QD JS
  pass: 3
moves:
  - section: {en: Find the win, de: Finde den Weg zum Sieg}
    say:
      en: >-
        Once more the last pass is over. From the top down, the waste holds J♠, Q♦, 10♦, 8♥ and 7♠.
        The two face-down cards are 6♥ and 6♠, and it does not matter which is where.


        The trouble is J♠. He needs a red queen, but Q♦ lies under him and Q♥ is already carrying
        the other black jack. You will have to see about six moves ahead.
      de: >-
        Wieder ist der letzte Durchgang vorbei. In der Ablage liegen von oben nach unten B♠, D♦,
        10♦, 8♥ und 7♠. Verdeckt sind 6♥ und 6♠; welche wo liegt, spielt keine Rolle.


        Das Sorgenkind ist B♠. Er braucht eine rote Dame, aber D♦ liegt unter ihm, und D♥ trägt
        schon den anderen schwarzen Buben. Du musst etwa sechs Züge vorausdenken.
    expect:
      waste: JS
      hidden: {5: 1, 7: 1}
      illegal: [JS to 6, JS to F]
      winnable: true

  - section: {en: The solution, de: Die Lösung}
    move: 7H to 1
    mark: good
    ask:
      en: Which move is the first step towards a place for J♠?
      de: Welcher Zug ist der erste Schritt zu einem Platz für B♠?
    say:
      en: >-
        J♣ can only leave the queen by going up, so the clubs have to climb from the seven to the
        jack. 9♣, 10♣ and J♣ all lie at the ends of their columns. Only 8♣ is covered, and 7♥ can
        step across to the other black eight. Moving part of a run is often idle, but here it frees
        exactly the card we need.
      de: >-
        B♣ kann die Dame nur nach oben verlassen, also muss Kreuz von der Sieben bis zum Buben
        wachsen. 9♣, 10♣ und B♣ liegen frei am Ende ihrer Spalten. Nur 8♣ ist bedeckt, und 7♥ kann
        zur anderen schwarzen Acht wechseln. Einen Teil einer Folge umzulegen bringt oft nichts,
        aber hier befreit es genau die richtige Karte.
    expect:
      columns: {1: KD QC JD 10S 9H 8S 7H, 5: 8C}
      winnable: true
    highlight: [JC, 9C, 10C, 8C]
    variations:
      - moves:
          - move: 10H to 6
            shows: 6S
            mark: blunder
            say:
              en: >-
                Turning up a card is nearly always right. This time it puts 10♥ on the very jack that has to
                go up.
              de: >-
                Aufdecken ist fast immer richtig. Diesmal landet 10♥ dabei ausgerechnet auf dem Buben, der
                hoch muss.
            expect:
              columns: {6: KC QH JC 10H 9C, 7: 6S}
              hidden: {7: 0}
              winnable: false
          - 6S to F
          - 7H to 1
          - 8C to F shows 6H
          - 6H to F
          - 9C to F
          - move: 10C to F
            say:
              en: >-
                The clubs get as far as the ten, and there they stop. To get off J♣, 10♥ needs either the
                other black jack or 8♥ on the foundation, and both are stuck on the waste. Every card is
                face up, and the game is lost.
              de: >-
                Kreuz kommt bis zur Zehn, dann ist Schluss. Um B♣ zu verlassen, braucht 10♥ den anderen
                schwarzen Buben oder 8♥ auf dem Fundament, und beide stecken in der Ablage fest. Keine Karte
                ist mehr verdeckt, und doch ist das Spiel verloren.
            expect:
              columns: {2: KH QS JH}
              foundations: 10C 9D 6H 6S
              illegal: [JC to F, 10H to F, JS to 6]
              winnable: false
            highlight: [JC, 10H]
  - move: 8C to F
    shows: 6H
    say:
      en: The eight goes up, and 6♥ turns up.
      de: Die Acht geht hoch und deckt 6♥ auf.
    expect:
      columns: {5: 6H}
      hidden: {5: 0}
      foundations: 8C 9D 5H 5S
  - move: 6H to F
    say:
      en: Either six would have fitted on its foundation, which is why you did not need to know.
      de: >-
        Jede der beiden Sechsen hätte auf ihr Fundament gepasst. Deshalb musstest du nicht wissen,
        welche hier liegt.
    expect:
      columns: {5: empty}
      foundations: 8C 9D 6H 5S
  - move: 9C to F
    ask:
      en: One card is still face down. How do you go on?
      de: Eine Karte liegt noch verdeckt. Wie geht es weiter?
    say:
      en: Keep to the plan. The last hidden card can wait, and J♣ has to stay uncovered.
      de: >-
        Bleib bei deinem Plan. Die letzte verdeckte Karte kann warten, und B♣ muss frei bleiben.
    expect:
      columns: {7: 10H}
      foundations: 9C 9D 6H 5S
      winnable: true
    highlight: [JC]
    variations:
      - moves:
          - move: 10H to 6
            shows: 6S
            mark: blunder
            say:
              en: >-
                It is the same trap as before. 10♥ can never leave J♣ again, so J♠ will never get the queen.
              de: >-
                Dieselbe Falle wie vorhin. 10♥ kommt nie wieder von B♣ herunter, also bekommt B♠ die Dame
                nicht.
            expect:
              columns: {6: KC QH JC 10H 9C, 7: 6S}
              hidden: {7: 0}
              winnable: false
  - 10C to F
  - move: JC to F
    ask:
      en: What has all this climbing been for?
      de: Wozu ist Kreuz so weit gewachsen?
    say:
      en: The jack has gone up, and Q♥ is free.
      de: Der Bube ist oben, und D♥ ist frei.
    expect:
      columns: {6: KC QH}
      foundations: JC 9D 6H 5S
  - move: JS to 6
    ask:
      en: Who gets the red queen now?
      de: Wer bekommt jetzt die rote Dame?
    say:
      en: One black jack takes the place of the other.
      de: Ein schwarzer Bube löst den anderen ab.
    expect:
      columns: {6: KC QH JS}
      waste: QD
  - move: 10H to 6
    shows: 6S
    say:
      en: Now the ten may move. It has lost nothing by waiting, and 6♠ turns up.
      de: Jetzt darf die Zehn umziehen. Das Warten hat nichts gekostet, und sie deckt 6♠ auf.
    expect:
      columns: {6: KC QH JS 10H, 7: 6S}
      hidden: {7: 0}
  - 6S to F
  - move: QD to 3
    say:
      en: >-
        The queen goes to the black king, and the rest of the waste can go up: 10♦ at once, 8♥ after
        its seven, and then 7♠.
      de: >-
        Die Dame kommt auf den schwarzen König, und der Rest der Ablage kann hoch: 10♦ sofort, 8♥
        nach ihrer Sieben und zuletzt 7♠.
    expect:
      columns: {3: KS QD}
      waste: 10D
  - 10D to F
  - 7H to F
  - 8H to F
  - 7S to F
  - 8S to F
  - 9H to F
  - 9S to F
  - 10S to F
  - 10H to F
  - JD to F
  - JH to F
  - JS to F
  - QC to F
  - QS to F
  - QD to F
  - QH to F
  - KD to F
  - KH to F
  - KS to F
  - move: KC to F
    say:
      en: >-
        Won. Habits are for the times when you cannot see to the end. When you can, trust what you
        have worked out.
      de: >-
        Gewonnen. Gewohnheiten helfen dir, solange du das Ende nicht absehen kannst. Kannst du es, dann
        verlass dich auf deinen Plan.
    expect: {won: true}
