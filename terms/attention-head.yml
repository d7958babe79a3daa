term: Attention head
definition: |
  One of several attention operations that run in parallel within a layer, each on its own learned
  projection of the input. Their outputs are concatenated and projected again.
category: Tokens and attention
see_also: [head-dimension, gqa]
chapters:
  - attention.md#queries-keys-and-values
