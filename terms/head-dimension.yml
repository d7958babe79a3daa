term: Head dimension
aliases: [head_dim]
definition: |
  The length of the query and key vectors, and usually the value vectors, in one attention head. It
  is often the model's width divided by the number of query heads, but need not be.
category: Tokens and attention
see_also: [kv-cache]
chapters:
  - attention.md#queries-keys-and-values
