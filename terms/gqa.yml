term: Grouped-query attention
abbreviation: GQA
definition: |
  Attention in which the query heads are divided into groups that each share one key and value head.
  The KV cache shrinks by a factor equal to the group size. With a single group, it is called
  multi-query attention.
category: Tokens and attention
see_also: [attention-head, kv-cache]
chapters:
  - inference.md#the-kv-cache
