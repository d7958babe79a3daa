term: Logits
definition: |
  The raw scores that a model outputs, one for each class or vocabulary entry, before softmax turns
  them into probabilities.
category: Tokens and attention
see_also: [softmax]
chapters:
  - tokens.md#predicting-the-next-token
