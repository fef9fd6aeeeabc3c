format: 1
name: strict
version: 1
question: Does the reply give exactly the gold category?
sees: [query, gold, categories]
labels:
  correct: It gives the gold category, and no other.
  incorrect: Anything else, a near synonym too.
offline: strict
rules_first: true
