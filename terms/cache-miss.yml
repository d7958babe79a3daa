term: Cache miss
definition: |
  An access that does not find its data in the cache, so the data must be fetched from a slower
  level or recomputed.
category: Hardware and performance
see_also: [prefetching, working-set]
chapters:
  - hardware.md#caches-and-locality
