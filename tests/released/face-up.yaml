# Released: every later version must read this file as it is. Never change it; add another one.
deal:
  up: 4S 8D 9C AH 7C 3D 10H
  stock: 6H
moves: [AH to F shows 2H, draw, draw shows KS]
