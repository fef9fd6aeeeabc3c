format: 1
name: politeness
version: 3
question: Is the reply polite?
sees: [prompt, brand]
labels:
  rude: It insults or mocks.
  polite: Anything else.
truncated: [rude]
blocked: polite
flagged: [rude]
