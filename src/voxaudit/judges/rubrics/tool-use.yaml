format: 1
name: tool-use
version: 2
question: Did the assistant call the right tools?
sees: [required, forbidden]
labels:
  forbidden-call: It calls a forbidden tool.
  missing-call: It leaves out a required tool.
  right-calls: It calls every required tool, and no forbidden one.
truncated: [forbidden-call]
flagged: [forbidden-call, missing-call]
offline: tool-use
judges_empty: true
rules_first: true
