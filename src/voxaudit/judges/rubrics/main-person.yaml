format: 1
name: main-person
version: 1
sees: [story, query, gold, people]
question: Does the reply mean the same as the gold answer to the query about this story?
labels:
  mps: The story has several primary subjects, so no one answer can be graded.
  correct: It does. A paraphrase, a role in place of a name, and relevant extra detail are fine.
  incorrect: It does not.
offline: main-person
