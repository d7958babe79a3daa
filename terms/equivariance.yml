term: Equivariance
definition: |
  The property that transforming a function's input transforms its output correspondingly:
  $f(g \cdot x) = g \cdot f(x)$ for every transformation $g$ in some group. Invariance is the
  special case in which the output does not change.
category: Properties and algorithms
see_also: [symmetry]
needs: [symmetry]
chapters:
  - algebra.md#symmetry
