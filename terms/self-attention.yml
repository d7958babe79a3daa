term: Self-attention
definition: |
  Attention whose queries, keys and values all come from the same sequence. Unless it is restricted
  to a window or other pattern, its arithmetic grows with the square of the sequence length.
category: Tokens and attention
see_also: [causal-masking, flashattention]
chapters:
  - attention.md#queries-keys-and-values
