term: Context window
aliases: [Context length]
definition: |
  The largest number of tokens that a model can work with in one sequence, counting both the prompt
  and the output generated so far.
category: Tokens and attention
see_also: [kv-cache, rope]
chapters:
  - tokens.md#predicting-the-next-token
  - attention.md#long-context
avoid: [Context size]
