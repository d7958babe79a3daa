term: Parallel scan
aliases: [Associative scan]
definition: |
  An algorithm that finds all the running results of an associative operation over $n$ elements in
  $O(\log n)$ parallel steps. Work-efficient versions use $O(n)$ operations in total.
category: Properties and algorithms
see_also: [prefix-sum, monoid, state-space-model]
needs: [associativity, prefix-sum]
chapters:
  - algebra.md#scans-and-parallelism
