term: Quantization
aliases: [Quantisation]
definition: |
  Representing weights, activations or the KV cache with fewer bits by mapping each value to one of
  a small set of levels. With scale $s$ and zero point $z$, the uniform scheme stores the integer
  $q$, clamped to the format's range, and reads back $\hat{x}$.

  $$
  q = \mathrm{round}(x / s) + z, \qquad \hat{x} = s(q - z)
  $$
category: Training and compression
see_also: [fp8]
contrast: [pruning]
chapters:
  - adaptation.md#using-fewer-bits
