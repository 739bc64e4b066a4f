# Released: later versions must find a card that stays unknown, a false claim and an illegal move here.
deal: {up: 4S 8D 9C AH 7C 3D 10H}
moves:
  - move: AH to F
    expect: {waste: 6H}
  - 8D to 1
