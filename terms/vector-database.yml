term: Vector database
definition: |
  A store that indexes vectors and returns those most similar to a query vector. It usually uses
  approximate nearest-neighbor search, trading some recall for speed.
category: Tokens and attention
see_also: [embedding, tf-idf]
needs: [embedding]
chapters:
  - tokens.md#finding-relevant-text
