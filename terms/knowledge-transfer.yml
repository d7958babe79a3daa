term: Knowledge transfer
definition: |
  Reusing what was learned by one model or on one task to improve another. Fine-tuning transfers it
  through the weights, and distillation through the outputs.
category: Training and compression
see_also: [fine-tuning, distillation]
chapters:
  - adaptation.md#fine-tuning
