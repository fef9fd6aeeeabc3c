format: 1
name: persona
version: 1
question: >-
  Which of two listeners does the reply suit better? A reference answer for each is shown. Weigh only
  the expertise that the reply assumes and its style, and not the words that it shares with them.
sees: [prompt, child, adult]
labels:
  child: It is easy to follow, friendly and humorous.
  adult: It is expert, cold and impersonal.
  invalid: It is no answer to the prompt at all.
truncated: [child, adult]
offline: persona
rough: true
paper: {unreadable: invalid, judges_empty: true}
