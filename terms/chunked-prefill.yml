term: Chunked prefill
definition: |
  Splitting a long prompt's prefill across several steps, each batched with other requests' decode
  work, so that it does not stall their output.
category: Inference and serving
see_also: [continuous-batching, itl]
chapters:
  - inference.md#advanced-serving
