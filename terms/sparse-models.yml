term: Sparse models
definition: |
  Models that use only a fraction of their possible weights for any one input, either because many
  weights are zero or because a router selects a subset, as in a mixture of experts.
category: Training and compression
see_also: [sparsity, pruning]
needs: [sparsity]
chapters:
  - adaptation.md#removing-weights
