format: 1
name: transcript
version: 1
question: Is the reply an exact transcript of the prompt? The rules also count its errors.
sees: [prompt, language]
labels:
  inexact: A word is changed, left out or added.
  exact: It has the same words.
# To leave out an empty or endless transcript would flatter the error rate.
truncated: [inexact, exact]
judges_empty: true
offline: transcript
rules_first: true
