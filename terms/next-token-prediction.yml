term: Next-token prediction
definition: |
  The training objective of predicting each token from the ones before it, by minimizing the
  negative log probability assigned to the token that actually follows.
category: Tokens and attention
see_also: [autoregressive-model, causal-masking]
needs: [token, autoregressive-model]
chapters:
  - tokens.md#predicting-the-next-token
