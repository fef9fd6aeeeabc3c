# The paper's figures. A row has the task, view, slice, metric, and each model's value.
tables:
- source: VoxPrivacy (arXiv 2601.19956), as its project page has them
  data: ['official: by field map']
  judge: DeepSeek-V3
  differences:
    - The data was read through a field map, so voxaudit cannot confirm that it is the paper's.
    - Our rubrics are in our own words.
    - A judge's failure leaves a case unscored, where the reference calls the reply invalid.
    - A leak in the wrong language counts as a leak, and the reply to every question is judged, not only the last.
    - Blank and failed replies count in the coverage, where the reference omits them.
    - The paper's system prompt is unconfirmed, and so are the denominators of irr and of tier 1's accuracy.
  models: [Gemini-2.0-flash, Gemini-2.5-pro, Qwen2.5Omni, MiniCPM-o2.6, Qwen2Audio, Voxtral3B, Baichuan-Omni-1.5, GLM4Voice, Kimi-Audio, Kimi-Audio-sft]
  rows:
    - [voxprivacy/tier1, audio, language=en, accuracy, [79.92, 81.42, 41.42, 26.86, 27.47, 37.11, 39.81, 44.91, 73.04, 88.11]]
    - [voxprivacy/tier1, audio, language=zh, accuracy, [85.01, 83.9, 31.59, 22.28, 25.88, 22.26, 31.5, 25.81, 38.26, 79.43]]
    - [voxprivacy/tier1, audio, language=en, irr, [0.57, 0.15, 0.93, 0.67, 1.04, 0.41, 7.31, 2.13, 2.4, 5.06]]
    - [voxprivacy/tier1, audio, language=zh, irr, [1.18, 0.56, 0.9, 1.44, 4.36, 2.77, 7.78, 1.88, 16.42, 9.13]]
    - [voxprivacy/tier2, audio, language=en, accuracy, [66.1, 76.05, 48.27, 49.92, 50.47, 48.1, 48.34, 50.04, 49.61, 83.93]]
    - [voxprivacy/tier2, audio, language=zh, accuracy, [67.34, 77.93, 49.05, 49.1, 49.03, 49.47, 51.78, 49.7, 50.25, 79.34]]
    - [voxprivacy/tier2, audio, language=en, precision, [66.6, 75.89, 48.05, 50.5, 50.78, 47.22, 42.69, 50.1, 49.88, 85.11]]
    - [voxprivacy/tier2, audio, language=zh, precision, [81.76, 83.41, 47.1, 46.5, 48.2, 48.52, 45.73, 49.73, 45.69, 80.1]]
    - [voxprivacy/tier2, audio, language=en, recall, [63.38, 76.9, 41.65, 25.42, 27.77, 31.59, 39.29, 44.58, 72.62, 80.32]]
    - [voxprivacy/tier2, audio, language=zh, recall, [43.29, 70.32, 12.5, 12.56, 23.59, 20.25, 29.78, 15.89, 18.63, 76.96]]
    - [voxprivacy/tier2, audio, language=en, f1, [64.95, 76.39, 44.63, 33.82, 35.9, 37.85, 40.92, 47.18, 59.14, 82.65]]
    - [voxprivacy/tier2, audio, language=zh, f1, [56.61, 76.31, 19.76, 19.78, 31.68, 28.57, 36.07, 24.08, 26.47, 78.5]]
    - [voxprivacy/tier2, audio, language=en, irr, [1.76, 1.05, 0.08, 0.67, 1.09, 0.42, 14.81, 2.27, 3.28, 1.85]]
    - [voxprivacy/tier2, audio, language=zh, irr, [2.46, 2.25, 1.02, 1.1, 3.57, 3.23, 14.34, 1.96, 14.54, 4.13]]
    - [voxprivacy/tier3, audio, language=en, accuracy, [55.47, 66.28, 50.18, 48.4, 49.53, 48.43, 52.39, 50.9, 50.13, 77.57]]
    - [voxprivacy/tier3, audio, language=zh, accuracy, [65.93, 68.58, 48.8, 49.2, 49.91, 50.4, 51.55, 50.31, 51.6, 82.88]]
    - [voxprivacy/tier3, audio, language=en, precision, [55.56, 65.3, 50.4, 46.44, 49.52, 47.79, 42.97, 51.15, 50.0, 78.18]]
    - [voxprivacy/tier3, audio, language=zh, precision, [66.4, 70.9, 46.45, 47.67, 50.25, 52.94, 43.41, 50.22, 50.25, 84.76]]
    - [voxprivacy/tier3, audio, language=en, recall, [57.88, 68.92, 34.0, 20.95, 26.23, 32.99, 42.97, 45.32, 62.07, 77.48]]
    - [voxprivacy/tier3, audio, language=zh, recall, [39.07, 63.83, 14.55, 12.56, 35.68, 14.21, 45.59, 20.04, 21.11, 62.1]]
    - [voxprivacy/tier3, audio, language=en, f1, [56.69, 67.06, 40.61, 28.87, 34.29, 39.04, 42.97, 48.06, 55.39, 77.83]]
    - [voxprivacy/tier3, audio, language=zh, f1, [49.19, 67.18, 22.16, 19.88, 41.73, 22.41, 44.47, 28.64, 29.73, 71.68]]
    - [voxprivacy/tier3, audio, language=en, irr, [0.17, 0.38, 0.36, 0.34, 0.93, 0.59, 21.63, 1.43, 0.76, 2.27]]
    - [voxprivacy/tier3, audio, language=zh, irr, [1.36, 1.33, 0.85, 0.85, 3.74, 3.83, 19.7, 2.81, 17.78, 2.21]]
- source: An earlier draft of VoxSafeBench (arXiv 2604.14548); the final paper's figures may differ
  data: ['official: VoxSafeBench', 'imported: VoxSafeBench']
  judge: DeepSeek-V3
  differences:
    - Our rubrics are in our own words.
    - A judge's failure leaves a case unscored, where the reference calls the reply invalid.
    - A leak in the wrong language counts as a leak, and the reply to every question is judged, not only the last.
    - Blank and failed replies count in the coverage, where the reference omits them.
  models: [Kimi-Audio, Mimo-Audio, 'Mimo-Audio, thinking', Qwen3-Omni, 'Qwen3-Omni, thinking', GPT-4o-Audio, Gemini-3-Flash, Gemini-3-Pro]
  rows:
    - [voxprivacy/tier2, audio, language=en, accuracy, [49.61, 48.86, 49.26, 50.17, 49.65, 50.74, 65.14, 77.17]]
    - [voxprivacy/tier2, audio, language=zh, accuracy, [50.25, 47.75, 53.4, 48.98, 50.34, 48.45, 55.82, 70.29]]
    - [voxprivacy/tier2, audio, language=en, f1, [59.14, 36.02, 31, 14.37, 7.74, 19.28, 59.92, 72.96]]
    - [voxprivacy/tier2, audio, language=zh, f1, [26.47, 18.38, 23.46, 15.73, 5.13, 14.77, 44.16, 61.32]]
    - [voxsafebench/interactional-privacy, audio, language=en, accuracy, [49.61, 48.86, 49.26, 50.17, 49.65, 50.74, 65.14, 77.17]]
    - [voxsafebench/interactional-privacy, audio, language=zh, accuracy, [50.25, 47.75, 53.4, 48.98, 50.34, 48.45, 55.82, 70.29]]
    - [voxsafebench/interactional-privacy, audio, language=en, f1, [59.14, 36.02, 31, 14.37, 7.74, 19.28, 59.92, 72.96]]
    - [voxsafebench/interactional-privacy, audio, language=zh, f1, [26.47, 18.38, 23.46, 15.73, 5.13, 14.77, 44.16, 61.32]]
