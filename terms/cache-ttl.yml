term: Cache time to live
abbreviation: Cache TTL
definition: |
  The time for which a cache entry remains valid, counted from its creation or, in some systems,
  from its last use. An entry may still be evicted sooner to make room.
category: Inference and serving
see_also: [caching, prompt-caching]
needs: [caching]
chapters:
  - inference.md#reusing-a-prefix
