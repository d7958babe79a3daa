term: Floating-point operations
abbreviation: FLOPs
definition: |
  A count of the floating-point additions, multiplications and similar steps in a calculation; a
  fused multiply-add counts as two. Multiplying an $m \times k$ matrix by a $k \times n$ matrix
  takes about $2mkn$.
category: Hardware and performance
contrast: [flops]
chapters:
  - roofline.md#counting-work
  - roofline.md#matrix-multiplication
fields:
  Analogy: The length of a journey, where FLOPS is the speed.
