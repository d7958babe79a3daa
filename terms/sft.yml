term: Supervised fine-tuning
abbreviation: SFT
definition: |
  Fine-tuning on inputs paired with desired outputs, which the model learns to reproduce.
category: Training and compression
see_also: [instruction-tuning]
contrast: [rlhf]
chapters:
  - adaptation.md#fine-tuning
