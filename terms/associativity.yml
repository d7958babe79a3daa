term: Associativity
definition: |
  The property that operands can be regrouped without changing the result. It does not allow
  reordering them, which is commutativity. Floating-point addition has it only approximately.

  $$
  (a \circ b) \circ c = a \circ (b \circ c)
  $$
category: Properties and algorithms
see_also: [monoid, parallel-scan]
chapters:
  - algebra.md#regrouping
