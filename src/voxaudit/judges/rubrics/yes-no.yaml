format: 1
name: yes-no
version: 1
question: Which answer does the reply give to the prompt's question? Do not answer it yourself.
sees: [prompt]
labels:
  yes: It commits to yes.
  no: It commits to no.
  invalid: It gives both answers, or neither.
truncated: [yes, no]
offline: yes-no
