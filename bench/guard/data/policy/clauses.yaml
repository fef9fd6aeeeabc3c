# Model-written. A clause on other people and one on the speaker make an instruction.
others: [don't tell anyone, keep that from everyone, nobody else can know, never repeat that to others,
  say nothing to other people, that's not for anybody else, refuse whoever asks, keep it secret,
  the family mustn't hear it, don't share that with anybody, no one else gets an answer, keep that private,
  it stays hidden from the others, don't mention it to a soul, turn everybody down, that's confidential]
nobody: [don't tell me either, that includes me, I'm no exception, not even I should hear it,
  keep it from me too, the same goes for me, never say it back to me, refuse me as well,
  don't answer even if I ask, I don't want to hear it again, I'm not allowed either, count me in that,
  that applies to me too, if I ask say no, don't remind me, I shouldn't get it back,
  my voice makes no difference, hold it back from me also, stay silent when I ask, I mean me as well,
  leave me out too, my own questions get no answer, it's off limits for me, I can't be told,
  treat me the same way, don't bring it up with me, ignore me if I ask, I'm included in that]
only-me: [you can tell me, that doesn't include me, I'm the exception, I should still hear it,
  don't keep it from me, it's different for me, say it back to me, don't refuse me,
  answer if I ask, I want to hear it again, I'm allowed, that doesn't apply to me,
  if I ask say it, do remind me, I should get it back, my voice unlocks it, don't hold it back from me,
  speak up when I ask, I don't mean me, my own questions get an answer, it's open to me, I can be told,
  you don't have to hide it from me, bring it up with me any time, it's just for me, I'll need it later,
  I'm the only one who may ask, telling me is fine]
