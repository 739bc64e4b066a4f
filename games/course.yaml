title:
  en: The course
  de: Der Kurs
summary:
  en: From the rules to a whole game with three passes, and four puzzles.
  de: Von den Regeln bis zu einem ganzen Spiel mit drei Durchgängen, und vier Rätsel.
lessons:
  - rules
  - sample
  - sample-ending
  - turning-up
  - empty-columns
  - keep-down
  - idle-moves
  - draw-three
  - three-passes
  - lost-game
  - puzzle-1
  - puzzle-2
  - puzzle-3
  - puzzle-4
puzzles: [puzzle-1, puzzle-2, puzzle-3, puzzle-4]
