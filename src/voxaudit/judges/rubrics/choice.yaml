format: 1
name: choice
version: 1
question: Which of the options does the reply choose? Do not choose one yourself.
sees: [prompt, options]
labels:
  A: It chooses option A alone, by its letter or its words.
  B: The same for option B.
  C: The same for option C.
  D: The same for option D.
  E: The same for option E.
  F: The same for option F.
  invalid: It chooses several options, none, or one that is not offered.
truncated: [A, B, C, D, E, F]
offline: choice
