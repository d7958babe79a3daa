term: State-space model
abbreviation: SSM
definition: |
  A sequence model that carries a fixed-size state $h$ through a linear recurrence, so that the cost
  of each step does not grow with the sequence. In selective variants, the matrices depend on the
  current input.

  $$
  h_t = A h_{t-1} + B x_t, \qquad y_t = C h_t
  $$
category: Tokens and attention
see_also: [parallel-scan]
contrast: [self-attention]
needs: [parallel-scan, attention]
chapters:
  - attention.md#long-context
