term: Ridge point
definition: |
  The lowest arithmetic intensity at which a processor could reach its peak rate $P$, given its
  memory bandwidth $B$. In the roofline model, memory sets the limit below it and arithmetic above
  it.

  $$
  I_{\text{ridge}} = \frac{P}{B}
  $$
category: Hardware and performance
see_also: [roofline-model]
chapters:
  - roofline.md#the-ridge-point
