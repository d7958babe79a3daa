term: Prefix sum
aliases: [Cumulative sum]
definition: |
  The sequence of running totals of a list. The inclusive form is $y_i = x_1 + \cdots + x_i$; the
  exclusive form leaves out $x_i$.
category: Properties and algorithms
see_also: [parallel-scan]
chapters:
  - algebra.md#scans-and-parallelism
