# Released: every later version must read this file as it is. Never change it; add another one.
rules: {passes: 2}
deal:
  columns: [KH, QD / QH, KC, 9D / JH, 10S QC 10C JS / KD, 9S, 10D 9C / JD]
  foundations: 8C 8D 8H 6S
  stock: 9H 7S
  waste: 8S JC 10H QS KS
moves: [draw, draw, redeal, draw, draw, draw, draw, draw, draw, draw]
