term: Time per output token
abbreviation: TPOT
definition: |
  The mean time per token after the first, for one request. For $n$ output tokens, of which the
  first arrives at $t_1$ and the last at $t_n$:

  $$
  \mathrm{TPOT} = \frac{t_n - t_1}{n - 1}
  $$
category: Inference and serving
see_also: [decode]
contrast: [itl]
needs: [decode]
chapters:
  - inference.md#what-the-user-feels
