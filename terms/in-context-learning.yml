term: In-context learning
definition: |
  A model's ability to pick up a task from examples or instructions in its prompt, with no change to
  its weights.
category: Tokens and attention
see_also: [few-shot-learning]
contrast: [fine-tuning]
needs: [context-window]
chapters:
  - tokens.md#learning-from-the-prompt
