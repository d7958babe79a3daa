term: Depthwise separable convolution
definition: |
  A layer that filters each input channel on its own and then mixes the channels with a $1 \times 1$
  convolution. With $k \times k$ filters, $m$ input channels and $n$ output channels, it has
  $k^2 m + mn$ weights where a full convolution has $k^2 mn$.
category: Properties and algorithms
see_also: [separability]
chapters:
  - algebra.md#factoring
