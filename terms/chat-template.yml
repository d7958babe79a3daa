term: Chat template
definition: |
  A model's rule for turning a list of messages and their roles into one sequence, with the
  separators and special tokens that it saw in training.
category: Tokens and attention
see_also: [instruction-tuning]
chapters:
  - tokens.md#marking-structure
