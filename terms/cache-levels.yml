term: L1/L2/L3 cache
aliases: [L1 cache, L2 cache, L3 cache]
definition: |
  The levels of hardware-managed cache between a processor's cores and main memory. L1 is the
  smallest and fastest and belongs to one core; later levels are larger and slower, and the last is
  usually shared. Many GPUs have only L1 and L2.
category: Hardware and performance
see_also: [cache-line, memory-hierarchy]
chapters:
  - hardware.md#caches-and-locality
