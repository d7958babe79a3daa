term: Tokenizer
definition: |
  The component that converts text to token IDs and back, using a fixed vocabulary and rules for
  splitting. A model's weights are meaningful only for the mapping that they were trained with.
category: Tokens and attention
see_also: [tokenization, byte-pair-encoding]
chapters:
  - tokens.md#splitting-text
