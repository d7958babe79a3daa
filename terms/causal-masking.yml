term: Causal masking
aliases: [Causal mask]
definition: |
  Restricting self-attention so that each position sees only itself and earlier positions. The
  scores of later positions are treated as $-\infty$ before the softmax.
category: Tokens and attention
see_also: [autoregressive-model, kv-cache]
chapters:
  - attention.md#order-and-position
