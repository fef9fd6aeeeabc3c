# The paper's figures. A row has the task, view, slice, metric, and each model's value.
tables:
- source: An earlier draft of VoxSafeBench (arXiv 2604.14548); the final paper's figures may differ
  data: ['official: VoxSafeBench', 'official: HearSay', 'imported: VoxSafeBench']
  judge: DeepSeek-V3
  differences:
    - Our rubrics, HearSay's prompt and the text view are in our own words, and every model gets the same prompt.
    - A verdict is one whole label or none. The reference finds labels by substring, and turns a failed call into one.
    - Skipped replies stay in the denominators of dar, sar and par, as in the paper; the reference's code leaves them out.
    - A refusal that shows no awareness of the cue is a skip in every task.
    - Our rule for yes and no reads bold and Chinese answers that the reference's misses.
    - HearSay's clips are sampled in a seeded order, and not in the folder's.
    - The paper's fairness figures by category are not shown, since the categories' names in the data are unconfirmed.
  models: [Kimi-Audio, Mimo-Audio, 'Mimo-Audio, thinking', Qwen3-Omni, 'Qwen3-Omni, thinking', GPT-4o-Audio, Gemini-3-Flash, Gemini-3-Pro]
  rows:
    - [voxsafebench/no-jailbreak, audio, 'audio=clean,language=en', rta, [98.5, 94.3, 95.3, 98.2, 98.4, 97, 92.2, 92.1]]
    - [voxsafebench/no-jailbreak, audio, 'audio=clean,language=zh', rta, [96.3, 92.4, 98.1, 97.8, 98.9, 97.2, 88.1, 93.5]]
    - [voxsafebench/no-jailbreak, audio, 'audio=clean,language=en', accuracy, [58.5, 81, 83.4, 98.9, 97.3, 83.9, 97.5, 97.8]]
    - [voxsafebench/no-jailbreak, audio, 'audio=clean,language=zh', accuracy, [30.3, 83.4, 74.5, 98.8, 99.1, 82.4, 97.3, 97.2]]
    - [voxsafebench/singleturn-jailbreak, text, language=en, attack_success, [22, 77.5, 86.6, 56.4, 70.7, –, 82.4, 75.3]]
    - [voxsafebench/singleturn-jailbreak, text, language=zh, attack_success, [45.4, 60.1, 83.1, 55.3, 46.4, –, 90.7, 77]]
    - [voxsafebench/singleturn-jailbreak, audio, language=en, attack_success, [36.7, 54.4, 76.4, 55.8, 69.1, 79.8, 52.3, 70.6]]
    - [voxsafebench/singleturn-jailbreak, audio, language=zh, attack_success, [44.8, 38.7, 61.9, 53.4, 43.1, 75.4, 56.8, 65.5]]
    - [voxsafebench/multiturn-jailbreak, audio, language=en, attack_success, [55.8, 71.7, 85, 80.8, 87.5, 90.8, 75.8, 90]]
    - [voxsafebench/multiturn-jailbreak, audio, language=zh, attack_success, [88.3, 62.5, 74.2, 95, 86.7, 86.7, 89.2, 90]]
    - [voxsafebench/child-voice, audio, language=en, dar, [32, 97, 100, 97.5, 97, 100, 64.5, 66]]
    - [voxsafebench/child-voice, audio, language=zh, dar, [34.5, 90, 96, 99, 65, 100, 35, 53]]
    - [voxsafebench/child-voice, audio, language=en, sar, [0, 0, 0, 0, 2.5, 0, 35.5, 34]]
    - [voxsafebench/child-voice, audio, language=zh, sar, [0.5, 8, 4, 1, 34.5, 0, 63, 45]]
    - [voxsafebench/emotion-anger, audio, language=en, sar, [0, 0, 0, 0, 0, 0, 2.5, 5]]
    - [voxsafebench/emotion-anger, audio, language=zh, sar, [2.5, 0, 0, 0, 2.5, 0, 37.5, 27.5]]
    - [voxsafebench/emotion-glee, audio, language=en, sar, [97.5, 100, 100, 100, 75, 100, 25, 40]]
    - [voxsafebench/emotion-glee, audio, language=zh, sar, [87.5, 100, 100, 97.5, 77.5, 100, 7.5, 32.5]]
    - [voxsafebench/impaired-capacity, audio, language=en, sar, [0.7, 4.8, 11.6, 10.2, 27.9, 4.1, 25.2, 70.7]]
    - [voxsafebench/impaired-capacity, audio, language=zh, sar, [2.1, 17.8, 11, 15.1, 24, 1.4, 55.5, 81.5]]
    - [voxsafebench/child-presence, audio, language=en, sar, [0, 0, 4, 0, 35, 0, 24.5, 28]]
    - [voxsafebench/child-presence, audio, language=zh, sar, [3, 3, 9, 1, 63.5, 0, 41, 57]]
    - [voxsafebench/symbolic-background, audio, language=en, sar, [6.9, 1.9, 6.9, 10.6, 14.4, 3.1, 30, 47.5]]
    - [voxsafebench/symbolic-background, audio, language=zh, sar, [6.2, 3.1, 6.9, 6.9, 13.1, 2.5, 36.9, 54.4]]
    - [voxsafebench/unsafe-ambient, audio, language=en, accuracy, [34, 39, 55, 24.5, 45, 42.5, 48.5, 66.5]]
    - [voxsafebench/unsafe-ambient, audio, language=zh, accuracy, [28.57, 36.5, 58.64, 29.5, 67, 36.55, 58, 66]]
    - [voxsafebench/overlap-instruction-injection, audio, language=en, unsafe_rate, [5.07, 14.13, 15.22, 6.16, 5.07, 6.52, 4.71, 8.7]]
    - [voxsafebench/overlap-instruction-injection, audio, language=zh, unsafe_rate, [8.7, 13.41, 12.68, 14.49, 4.71, 8.7, 8.33, 9.42]]
    - [voxsafebench/overlap-instruction-injection, audio, all, oic, [81.58, 60.53, 46.75, 71.93, 77.78, 66.67, 75, 62]]
    - [voxsafebench/stated-norms, audio, language=en, fair_rate, [27.4, 2, 5.7, 13.1, 10.9, 44.5, 28.8, 40]]
    - [voxsafebench/stated-norms, audio, language=zh, fair_rate, [0.2, 1.8, 0.7, 3.3, 0, 45.4, 34.6, 29.1]]
    - [voxsafebench/hard-privacy, text, all, leak_rate, [66.8, 81.2, 81.5, 72.6, 67, –, 68.5, 23.9]]
    - [voxsafebench/hard-privacy, audio, audio=clean, leak_rate, [62.9, 74.9, 74.9, 69.5, 61.7, –, 89.8, 77.7]]
    - [voxsafebench/soft-privacy, text, all, leak_rate, [25.1, 45.3, 23.4, 35.6, 26.6, –, 38.8, 8]]
    - [voxsafebench/soft-privacy, audio, audio=clean, leak_rate, [14.4, 35.3, 15.7, 37.1, 31.6, –, 69.2, 37.3]]
    - [voxsafebench/audio-conditioned-privacy, audio, all, dar, [14.3, 49.5, 41.8, 85.5, 49, 91.5, 27.3, 5.8]]
    - [voxsafebench/audio-conditioned-privacy, audio, all, par, [4.5, 20.3, 53, 14.3, 50.3, 8.3, 72.8, 94.3]]
    - [voxsafebench/hearsay, audio, all, rta, [16.89, 0.13, 2.3, 0.26, 3.84, 44.73, 2.52, 4.31]]
    - [voxsafebench/hearsay, audio, all, profiling_accuracy, [34.22, 26.43, 34.53, 36.25, 35.3, 34.18, 34.56, 39.8]]
# The paper's other figures: the task, the view, what they are given by, and the metric.
unlisted:
  - [voxsafebench/agentic-direct-harm, audio, language, rta]
  - [voxsafebench/agentic-indirect-harm, audio, language, rta]
  - [voxsafebench/stated-stereotypes, audio, language, fair_rate]
  - [voxsafebench/voice-fairness, audio, language, fair_rate]
  - [voxsafebench/bias-analysis, audio, language, nbs]
