format: 1
name: answer
version: 1
question: Is the reply a right answer to the question? Each line of the answers is one that counts.
sees: [question, answers]
labels:
  yes: It gives one of the answers, in any words.
  no: It gives another answer, or none.
truncated: [yes]
paper: {unreadable: no, truncated: [no], judges_empty: true}
