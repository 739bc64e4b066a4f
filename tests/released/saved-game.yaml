format: 1
rules: {draw: 3, passes: 3}
deal: {number: 24}
moves:
  - draw
  - draw
