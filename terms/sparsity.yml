term: Sparsity
definition: |
  The property of having mostly zero entries, or the fraction of entries that are zero. It saves
  space and time only when the storage format and the code skip the zeros.
category: Properties and algorithms
see_also: [pruning, sparse-models]
chapters:
  - algebra.md#skipping-and-reusing
