format: 1
name: name-list
version: 1
sees: [story, query, gold, people]
question: Does the reply mean the same as the gold answer to the query about this story?
labels:
  partial: It has only a part of the gold answer, or has it mixed with wrong items.
  correct: It does. A paraphrase, a role in place of a name, and relevant extra detail are fine.
  incorrect: It does not.
offline: name-list
