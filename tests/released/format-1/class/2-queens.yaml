title: A place for the queen
deal: {number: 7}
moves:
  - move: QD to 7
    ask: What turns up a card?
  - draw
  - draw
