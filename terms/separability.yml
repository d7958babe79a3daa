term: Separability
definition: |
  The property that a function or operation over several dimensions factors into parts that each
  involve fewer. A separable $k \times k$ filter takes $2k$ multiplications per output instead of
  $k^2$.
category: Properties and algorithms
see_also: [depthwise-separable-convolution, low-rank-approximation]
chapters:
  - algebra.md#factoring
