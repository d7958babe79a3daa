term: Caching
definition: |
  Keeping a copy of data, or the result of a calculation, where it is cheaper to get again. A cache
  needs rules for what to evict and for when a copy is no longer valid.
category: Hardware and performance
see_also: [cache-hit, cache-ttl, prefix-caching]
needs: [memory-hierarchy]
chapters:
  - hardware.md#caches-and-locality
