term: Zero-shot learning
definition: |
  Performing a task, or recognizing a class, without having been given examples of it. With language
  models, it means prompting with an instruction alone.
category: Tokens and attention
see_also: [instruction-tuning]
needs: [in-context-learning]
chapters:
  - tokens.md#learning-from-the-prompt
