term: Softmax
definition: |
  A function that turns a vector of real scores into positive values that sum to one.
  Implementations subtract the largest score first, which prevents overflow and does not change the
  result.

  $$
  \mathrm{softmax}(x)_i = \frac{e^{x_i}}{\sum_j e^{x_j}}
  $$
category: Properties and algorithms
see_also: [logits, attention]
chapters:
  - algebra.md#one-pass-over-the-data
