term: Self-attention
definition: |
  Attention by which a sequence consults itself: each token is updated with a weighted mix of the
  tokens around it. Unless it is restricted to a window or other pattern, its arithmetic grows with
  the square of the sequence length.
category: Tokens and attention
see_also: [causal-masking, flashattention]
chapters:
  - attention.md#queries-keys-and-values
