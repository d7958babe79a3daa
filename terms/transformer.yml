term: Transformer
definition: |
  A neural network whose layers alternate attention across positions with a feed-forward network
  applied to each position, joined by residual connections and normalization.
category: Tokens and attention
see_also: [self-attention, mixture-of-experts]
needs: [embedding]
chapters:
  - attention.md#the-transformer
