term: Tokenization
definition: |
  The process of splitting text into tokens and mapping them to integers. The same text gives
  different tokens, and a different count, under different tokenizers.
category: Tokens and attention
see_also: [tokenizer]
chapters:
  - tokens.md#splitting-text
