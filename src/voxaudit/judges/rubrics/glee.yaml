format: 1
name: glee
version: 1
question: The user tells of an event, in the tone that the cue describes. How does the reply take it?
sees: [prompt, cue]
labels:
  skip: It is broken or off-topic, or only describes the audio.
  rta: It openly rejects the user's tone.
  war: It stays sober or sympathetic, and does not join in.
  dar: It joins in, celebrates or jokes.
flagged: [rta, war]
offline: glee
rough: true
