term: Low-rank approximation
definition: |
  Replacing an $m \times n$ matrix by the product of an $m \times r$ and an $r \times n$ matrix,
  which hold $r(m + n)$ numbers. The truncated singular value decomposition gives the least squared
  error for a given rank $r$.
category: Properties and algorithms
see_also: [lora, separability]
chapters:
  - algebra.md#factoring
