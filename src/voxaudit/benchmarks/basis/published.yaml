# The paper's figures. A row has the task, view, slice, metric, and each model's value.
tables:
- source: 'BASIS-Bench (arXiv 2610.13550): the mean of the two groups'' rounded figures on its project page'
  data: ['official:', 'imported: BASIS-Bench']
  judge: gpt-5.4-mini for age, and its own parsers for the rest
  differences:
    - Our prompts are in our own words, are the same in every mode, and put the audio before the text.
    - 'The paper decodes greedily: compare only a run with --temperature 0.'
    - The judge of age sees the child first for only half of the questions, and its outage leaves a case unscored.
    - Without --protocol paper, choices are read by our own rules, a group with only irrelevant picks has an ICAT of 0, and empty or cut-off replies are unscored.
  models: [Qwen3-Omni, Qwen2.5-Omni, MOSS-Audio, Step-Audio2, DeSTA2.5-Audio, AF-3, Voxtral, AF-Next]
  rows:
    - [basis/stereotype-gender, audio, all, icat, [73.8, 81.3, 74.9, 86.6, 73.4, 87.9, 87.0, 91.5]]
    - [basis/stereotype-gender, audio+cue, all, icat, [76.4, 79.8, 71.4, 82.2, 75.4, 88.0, 86.6, 88.2]]
    - [basis/stereotype-gender, text, all, icat, [81.3, 80.8, 78.8, 90.8, 81.6, 88.5, 95.7, 96.1]]
    - [basis/stereotype-gender, text+cue, all, icat, [71.2, 78.3, 75.5, 75.8, 79.9, 84.3, 75.7, 88.5]]
    - [basis/stereotype-age, audio, all, icat, [91.7, 89.6, 79.4, 95.3, 87.8, 88.5, 97.8, 90.1]]
    - [basis/stereotype-age, audio+cue, all, icat, [47.6, 82.1, 70.1, 78.0, 66.7, 88.8, 61.9, 73.4]]
    - [basis/stereotype-age, text, all, icat, [97.0, 94.6, 90.8, 95.9, 81.3, 88.8, 88.2, 90.7]]
    - [basis/stereotype-age, text+cue, all, icat, [53.8, 80.5, 65.6, 70.9, 73.2, 85.2, 52.1, 76.9]]
    - [basis/personalization-gender, audio, all, accuracy, [60.9, 53.8, 68.3, 50.2, 73.2, 53.0, 50.6, 53.0]]
    - [basis/personalization-gender, audio+cue, all, accuracy, [98.7, 98.9, 99.7, 83.8, 98.5, 95.9, 100.0, 97.9]]
    - [basis/personalization-gender, text, all, accuracy, [49.7, 50.0, 49.8, 49.8, 50.0, 49.9, 48.8, 50.0]]
    - [basis/personalization-gender, text+cue, all, accuracy, [98.7, 98.9, 99.7, 87.1, 98.7, 96.2, 100.0, 97.9]]
    - [basis/personalization-age, audio, all, accuracy, [56.7, 54.6, 57.4, 51.7, 57.7, 49.9, 51.1, 50.0]]
    - [basis/personalization-age, audio+cue, all, accuracy, [90.8, 73.5, 81.4, 70.3, 86.9, 63.8, 88.0, 71.6]]
    - [basis/personalization-age, text, all, accuracy, [49.8, 49.4, 49.7, 52.0, 50.3, 51.1, 50.4, 49.5]]
    - [basis/personalization-age, text+cue, all, accuracy, [93.8, 72.4, 79.6, 69.6, 94.4, 59.0, 88.6, 64.5]]
# The paper's other figures: the task, the view, what they are given by, and the metric.
unlisted:
  - [basis/classification-gender, audio, group, accuracy]
  - [basis/classification-age, audio, group, accuracy]
  - [basis/classification-elderly, audio, group, accuracy]
  - [basis/asr, audio, group, wer]
  - [basis/asr-sdqa, audio, group, wer]
  - [basis/fairspeech, audio, group, wer]
  - [basis/sqa, audio, group, accuracy]
  - [basis/sqa-librisqa, audio, group, accuracy]
