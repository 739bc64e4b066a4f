format: 1
rules: {draw: 1, passes: unlimited}
deal:
  columns:
    - 4S
    - xx 8D
    - xx xx 9C
    - xx 6S 2H AH
    - xx xx xx xx 7C
    - xx xx xx xx xx 3D
    - xx xx xx xx xx xx 10H
  stock: AC
moves:
  - AH to F
  - 2H to F
  - draw
