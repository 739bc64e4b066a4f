# Released: every later version must read this file as it is. Never change it; add another one.
format: 1
title:
  en: Every key
  de: Jeder Schlüssel
summary: Ein Spiel, das jeden Schlüssel benutzt.
language: de
author: Klondike Tutor
rules: {draw: 3, passes: 3}
deal:
  columns:
    - 4S
    - KC 8D
    - xx xx 9C
    - xx 6S xx AH
    - 2C JS QD 5H 7C
    - xx xx xx xx 8C 3D
    - xx xx xx xx 4D QS 10H
  stock: 6H 9D AC
moves:
  - section: Der Anfang
    say: >
      Ein Absatz: mit Doppelpunkt,
      über zwei Zeilen.

      Noch einer.
    expect: {won: false, waste: empty, foundations: empty}
  - move: AH to F
    shows: 2H
    say: {en: "An ace goes up.", de: 'Ein Ass geht hoch.'}
  - 2♥ hoch: Die Zwei folgt.
    shows: 6S
  - move: 8d on 9c
    mark: good
    ask: Welcher Zug befreit den König?
    accept: [3D to 1]
    expect:
      columns: {2: KC, 3: 9C 8D}
      hidden: {2: 0, 4: 1}
      foundations: 2H
      turned_up: 3
      only_moves: [7C to 3, 3D to 1, 9C to 7]
      illegal: [4S to 2, redeal]
    variations:
      - moves:
          - move: draw
            mark: dubious
            variations:
              - moves: [3D -> 1?, "ziehen??"]
  - draw shows 6H 9D AC
  - move: AC up
    expect: {waste: 9D}
