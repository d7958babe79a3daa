term: Roofline model
aliases: [Roofline]
definition: |
  An upper bound on a calculation's rate of arithmetic, given its arithmetic intensity $I$, the
  processor's peak rate $P$ and the memory bandwidth $B$.

  $$
  \text{attainable rate} = \min(P, I \cdot B)
  $$
category: Hardware and performance
see_also: [ridge-point, compute-bound, memory-bandwidth-bound]
chapters:
  - roofline.md#the-roofline-model
