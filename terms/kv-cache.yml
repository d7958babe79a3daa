term: Key-value cache
abbreviation: KV cache
definition: |
  The attention keys and values of the tokens processed so far, kept so that each decode step
  calculates them only for the new token. With $n$ tokens, $L$ layers, $H$ key and value heads, head
  dimension $d$ and $b$ bytes per number, one sequence needs:

  $$
  2 \cdot n \cdot L \cdot H \cdot d \cdot b \text{ bytes}
  $$
category: Inference and serving
see_also: [gqa, pagedattention, prefix-caching]
chapters:
  - inference.md#the-kv-cache
fields:
  Analogy: Notes taken during a meeting, so that you need not replay it from the start before each remark.
avoid: [Attention cache]
