# A game of minesweeper as a Java class, graded through its methods
name: minesweeper
title: Minesweeper
seed: practice # for real grading, write shared or per-student, and give --seed-file
parts:
  - exercise: mines-game
    points: 100
    languages: [java]
    include: drivers
    time_limit: 4s # Java spends CPU time on starting and compiling
