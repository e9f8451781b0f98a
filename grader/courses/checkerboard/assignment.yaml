# A first Python program, which draws a checkerboard
name: checkerboard
title: Draw a checkerboard
seed: practice # for real grading, write shared or per-student, and give --seed-file
parts:
  - exercise: checkerboard-drawing
    points: 100
    languages: [python]
    include: drivers
    prompts: ignore
