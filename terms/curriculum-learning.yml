term: Curriculum learning
definition: |
  Presenting training examples in a planned order, usually from easier to harder, instead of
  sampling them the same way throughout.
category: Training and compression
chapters:
  - training.md#generalizing
