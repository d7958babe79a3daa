term: Vocabulary
definition: |
  The fixed set of tokens that a model can read and produce. A larger one tends to shorten
  sequences, but enlarges the embedding table and the output layer.
category: Tokens and attention
see_also: [special-tokens, logits]
chapters:
  - tokens.md#splitting-text
