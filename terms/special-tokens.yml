term: Special tokens
definition: |
  Reserved entries in a vocabulary that mark structure instead of ordinary text, such as the end of
  a sequence, a change of speaker or padding.
category: Tokens and attention
see_also: [chat-template]
chapters:
  - tokens.md#marking-structure
