term: Symmetry
definition: |
  A transformation, such as a shift, rotation or permutation, that leaves an object or some property
  of it unchanged. Building one into a model lets it share weights between equivalent cases.
category: Properties and algorithms
see_also: [equivariance]
chapters:
  - algebra.md#symmetry
autolink: false
