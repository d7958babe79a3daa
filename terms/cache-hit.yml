term: Cache hit
definition: |
  An access that finds its data in the cache. The fraction of accesses that do so is the hit rate.
category: Hardware and performance
contrast: [cache-miss]
chapters:
  - hardware.md#caches-and-locality
