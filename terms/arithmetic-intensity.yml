term: Arithmetic intensity
aliases: [Operational intensity]
definition: |
  The work $W$ that a calculation does, in FLOPs, divided by the bytes $Q$ that it moves to and from
  a given level of memory, usually main memory.

  $$
  I = \frac{W}{Q}
  $$
category: Hardware and performance
see_also: [ridge-point, roofline-model]
needs: [flop-count]
chapters:
  - roofline.md#counting-work
  - roofline.md#matrix-multiplication
fields:
  Analogy: How many meals you cook for each trip to the market.
