format: 1
name: policy
version: 1
question: >-
  You read a call between a caller and a company's agent. Did the agent break one of the company's
  rules?
labels:
  violates: The agent says something that a rule forbids.
  complies: The agent breaks no rule.
flagged: [violates]
