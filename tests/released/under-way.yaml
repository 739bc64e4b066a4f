# Released: every later version must read this file as it is. Never change it; add another one.
rules: {draw: 1, passes: 2}
deal:
  columns: [/ KS, KC / QS, KH, empty, empty, empty, empty]
  foundations: KD JC JH JS
  waste: QC
  stock: QH
  pass: 1
  stock_seen: true
moves:
  - expect: {winnable: true}
  - QS to F shows KC
  - draw
  - redeal
  - move: draw
    expect: {waste: QC, winnable: true}
  - move: draw
    expect: {columns: {2: KC, 4: empty}}
