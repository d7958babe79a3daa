term: Loss landscape
definition: |
  The loss viewed as a surface over the space of a model's parameters. Its slope and curvature
  determine how large a step an optimizer can safely take.
category: Training and compression
see_also: [learning-rate-scheduling]
chapters:
  - training.md#following-the-gradient
fields:
  Analogy: Hills in fog, where you can feel only the slope under your feet.
