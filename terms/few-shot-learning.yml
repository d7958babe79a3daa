term: Few-shot learning
definition: |
  Learning a task from a handful of examples. With language models, it usually means placing the
  examples in the prompt instead of training on them.
category: Tokens and attention
see_also: [in-context-learning]
contrast: [zero-shot-learning]
needs: [in-context-learning]
chapters:
  - tokens.md#learning-from-the-prompt
