term: Attention
definition: |
  An operation that gives, for each query, an average of value vectors weighted by how well their
  keys match it. In the usual scaled dot-product form, $d$ is the length of a key.

  $$
  \mathrm{softmax}\left(\frac{QK^{\top}}{\sqrt{d}}\right) V
  $$
category: Tokens and attention
see_also: [self-attention, attention-head]
needs: [softmax, embedding]
chapters:
  - attention.md#queries-keys-and-values
fields:
  Analogy: A dictionary lookup that returns a blend of all the entries, weighted by how well each key matches.
