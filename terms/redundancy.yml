term: Redundancy
definition: |
  Repetition in data or calculation, such that one part can be obtained from another. Compression,
  caching and shared storage exploit it; reliable systems add it deliberately to survive failures.
category: Properties and algorithms
see_also: [caching, zero]
chapters:
  - algebra.md#skipping-and-reusing
autolink: false
