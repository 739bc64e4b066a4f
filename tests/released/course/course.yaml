title: A course
summary: Two lessons.
language: en
lessons: [second.yaml, first]
puzzles: [first]
