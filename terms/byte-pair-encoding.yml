term: Byte-pair encoding
abbreviation: BPE
definition: |
  A method that builds a subword vocabulary by starting from bytes or characters and repeatedly
  merging the most frequent adjacent pair. New text is split by applying the learned merges in
  order.
category: Tokens and attention
see_also: [tokenizer]
chapters:
  - tokens.md#splitting-text
