term: Learning rate scheduling
aliases: [Learning rate schedule]
definition: |
  Varying the optimizer's step size during training, typically with a short warm-up followed by a
  gradual decline.
category: Training and compression
see_also: [loss-landscape]
needs: [loss-landscape]
chapters:
  - training.md#following-the-gradient
