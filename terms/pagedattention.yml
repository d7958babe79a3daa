term: PagedAttention
aliases: [Paged attention]
definition: |
  A way of calculating attention over a KV cache stored in fixed-size blocks that need not be
  contiguous, located through a table for each sequence. Blocks are allocated on demand and can be
  shared between sequences.
category: Inference and serving
see_also: [memory-fragmentation, prefix-caching]
needs: [memory-fragmentation, kv-cache]
chapters:
  - inference.md#the-kv-cache
fields:
  Analogy: "A loose-leaf binder: add a page when you need one, instead of reserving a whole notebook."
