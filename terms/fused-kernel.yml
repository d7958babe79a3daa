term: Fused kernel
definition: |
  A single kernel that does the work of several operations, keeping their intermediate results on
  the chip instead of writing them to main memory.
category: Hardware and performance
see_also: [operator-fusion, flashattention]
chapters:
  - kernels.md#fusing-operations
