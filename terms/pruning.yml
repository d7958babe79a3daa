term: Pruning
definition: |
  Removing the parts of a model that contribute least. Unstructured pruning zeroes individual
  weights; structured pruning removes whole channels, heads or layers.
category: Training and compression
see_also: [sparsity, sparse-models]
needs: [sparsity]
chapters:
  - adaptation.md#removing-weights
