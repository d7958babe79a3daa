term: Decode
definition: |
  The phase of generation after prefill, in which each forward pass adds one token to each sequence.
  It is usually memory-bandwidth-bound, because every step reads the weights and the KV cache for
  little arithmetic.
category: Inference and serving
see_also: [tpot, speculative-decoding]
needs: [autoregressive-model, prefill]
chapters:
  - inference.md#prefill-and-decode
