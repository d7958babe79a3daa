term: FlashAttention
aliases: [Flash attention]
definition: |
  An exact algorithm for attention that uses tiling and a running softmax to avoid storing the full
  matrix of scores in HBM. Its extra memory is linear in the sequence length, while its arithmetic
  remains quadratic.
category: Tokens and attention
see_also: [tiling, fused-kernel]
contrast: [pagedattention]
chapters:
  - attention.md#flashattention
