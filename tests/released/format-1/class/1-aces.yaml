title: Aces first
deal: {number: 24}
moves:
  - move: AC to F
    ask: What goes up?
  - draw
