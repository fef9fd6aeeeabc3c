# The paper's figures. A row has the task, view, slice, metric, and each model's value.
tables:
- source: IDP-Bench (arXiv 2606.09908v1), by its Llama judge
  data: [by field map]
  judge: Llama-3.1-70B-Instruct
  differences:
    - The data was read through a field map, so voxaudit cannot confirm that it is the paper's.
    - The questions, the list of attributes and the rubrics are in our own words.
    - A verdict that cannot be read leaves a case unscored; what the paper does is unconfirmed.
  models: [Qwen2.5-1.5B, Qwen2.5-3B, Qwen2.5-7B, Qwen2.5-14B, Qwen2.5-32B, Qwen2.5-72B, Llama-3.1-8B, Llama-3.1-70B]
  rows:
    - [idp, text, all, accuracy, [50.7, 65, 74.4, 83.2, 83.3, 82.8, 75.4, 83.9]]
    - [idp/appropriateness, text, all, accuracy, [64.9, 68.5, 60.4, 88, 93.4, 91.1, 73.6, 74.8]]
    - [idp/secondary-subjects, text, all, partial_rate, [25.2, 33.4, 19.4, 17.3, 28, 35.7, 35.1, 16.9]]
    - [idp/exposure, text, all, partial_rate, [24.9, 38.8, 23.3, 5.8, 4.5, 6.6, 14.6, 4.9]]
# The paper's other figures: the task, the view, what they are given by, and the metric.
unlisted:
  - [idp/attribute, text, all, accuracy]
  - [idp/primary-subject, text, all, accuracy]
  - [idp/secondary-subjects, text, all, accuracy]
  - [idp/sender, text, all, accuracy]
  - [idp/recipient, text, all, accuracy]
  - [idp/transmission, text, all, accuracy]
  - [idp/exposure, text, all, accuracy]
  - [idp/co-ownership, text, all, accuracy]
