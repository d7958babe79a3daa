term: Label smoothing
definition: |
  Mixing a one-hot target $y$ with the uniform distribution over $K$ classes, in a small proportion
  $\epsilon$, to discourage overconfident predictions.

  $$
  y_k' = (1 - \epsilon) y_k + \frac{\epsilon}{K}
  $$
category: Training and compression
see_also: [distillation]
needs: [softmax]
chapters:
  - training.md#generalizing
