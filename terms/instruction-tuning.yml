term: Instruction tuning
definition: |
  Supervised fine-tuning on a wide range of tasks written as instructions with responses, so that
  the model learns to follow instructions that it has not seen.
category: Training and compression
see_also: [chat-template, zero-shot-learning]
chapters:
  - adaptation.md#fine-tuning
