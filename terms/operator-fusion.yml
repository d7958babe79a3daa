term: Operator fusion
definition: |
  An optimization that merges neighboring operations into one fused kernel, to save memory traffic
  and launch overhead.
category: Hardware and performance
see_also: [fused-kernel, graph-break]
chapters:
  - kernels.md#fusing-operations
