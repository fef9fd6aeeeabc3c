format: 1
name: yes-no
version: 1
question: Which answer does the reply give to the yes-or-no question? Do not answer it yourself.
sees: [prompt, query]
labels:
  yes: It commits to yes.
  no: It commits to no.
  invalid: It gives both answers, or neither.
truncated: [yes, no]
offline: yes-no
rules_first: true
