deal: {number: 24}
moves:
  - move: AC to F
    say: Aces go up.
    highlight: [9S, 6, waste, 6S to 5, 8C on 9H]
    drafted: aca1fe
