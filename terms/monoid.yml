term: Monoid
definition: |
  A set with an associative binary operation on it and an identity element, such as the integers
  with addition and zero. A sequence of its elements can be reduced in separate chunks whose results
  are then combined in order.
category: Properties and algorithms
see_also: [associativity, parallel-scan]
chapters:
  - algebra.md#regrouping
