term: Prefetching
definition: |
  Requesting data before it is needed, so that the transfer overlaps other work. It hides latency
  but does not reduce the bytes moved.
category: Hardware and performance
see_also: [cache-miss]
needs: [latency, caching]
chapters:
  - hardware.md#caches-and-locality
