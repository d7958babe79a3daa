term: Memory hierarchy
definition: |
  The arrangement of storage in levels, from small and fast to large and slow: registers, caches,
  main memory and disks.
category: Hardware and performance
see_also: [locality, working-set]
needs: [latency, bandwidth]
chapters:
  - hardware.md#the-memory-hierarchy
fields:
  Analogy: "A desk, a bookshelf and a library: each holds more than the last and takes longer to reach."
