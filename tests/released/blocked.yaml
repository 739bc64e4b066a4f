# Released: every later version must read this file as it is. Never change it; add another one.
rules: {draw: 1, passes: 1}
deal:
  columns:
    - / 3C
    - xx / QS
    - xx xx / 5H
    - xx xx xx / 2H
    - xx xx xx xx / KD
    - xx xx xx xx xx / 7C
    - xx xx xx xx xx xx / 10D
  waste: 9S 9C 4H 8H
  stock: 20
