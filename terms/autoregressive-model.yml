term: Autoregressive model
definition: |
  A model that predicts each element of a sequence from those before it, and so generates one
  element at a time.

  $$
  p(x_1, \ldots, x_n) = \prod_{t=1}^{n} p(x_t \mid x_1, \ldots, x_{t-1})
  $$
category: Tokens and attention
see_also: [next-token-prediction, decode]
contrast: [diffusion-model]
needs: [token]
chapters:
  - tokens.md#predicting-the-next-token
