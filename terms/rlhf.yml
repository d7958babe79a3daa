term: Reinforcement learning from human feedback
abbreviation: RLHF
definition: |
  Training a model to maximize a reward learned from people's judgments of its outputs, usually
  comparisons between pairs. A penalty typically keeps it close to the model that it started from.
category: Training and compression
see_also: [ppo, kl-divergence]
needs: [reinforcement-learning, fine-tuning]
chapters:
  - adaptation.md#fine-tuning
