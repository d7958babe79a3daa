term: Distillation
aliases: [Knowledge distillation]
definition: |
  Training a student model, usually a smaller one, to match the output distributions, generated
  samples or internal features of a teacher model.
category: Training and compression
see_also: [knowledge-transfer, kl-divergence]
needs: [logits, knowledge-transfer]
chapters:
  - adaptation.md#teaching-a-smaller-model
