term: Weight decay
definition: |
  Regularization that shrinks the weights toward zero by a small proportion at each update. It is
  equivalent to a squared-norm penalty on the loss under plain gradient descent, but not under
  adaptive optimizers such as Adam.
category: Training and compression
see_also: [dropout]
chapters:
  - training.md#generalizing
