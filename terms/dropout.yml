term: Dropout
definition: |
  Regularization that zeroes each activation with probability $p$ during training and scales the
  rest by $1 / (1 - p)$. It is normally switched off for inference.
category: Training and compression
see_also: [weight-decay]
chapters:
  - training.md#generalizing
