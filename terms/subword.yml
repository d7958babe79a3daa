term: Subword
definition: |
  A unit of text that can be smaller than a word, ranging from one byte or character up to a whole
  common word. Such units let a limited vocabulary spell rare and unseen words in pieces.
category: Tokens and attention
see_also: [byte-pair-encoding]
chapters:
  - tokens.md#splitting-text
