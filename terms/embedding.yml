term: Embedding
definition: |
  A learned vector that represents an item such as a token, a passage or an image. Those used for
  search are trained so that related items have nearby vectors.
category: Tokens and attention
see_also: [vector-database]
chapters:
  - tokens.md#finding-relevant-text
