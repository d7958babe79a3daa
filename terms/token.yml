term: Token
definition: |
  One unit of the sequence that a model reads or writes. In text it is a word, part of a word, a
  byte or a control marker, identified by its index in the vocabulary.
category: Tokens and attention
see_also: [vocabulary, subword]
chapters:
  - tokens.md#splitting-text
