term: Locality
aliases: [Locality of reference]
definition: |
  The tendency of a program to access data that it used recently (temporal locality) or data stored
  close to it (spatial locality). Caches depend on both.
category: Properties and algorithms
see_also: [cache-line, working-set]
chapters:
  - hardware.md#caches-and-locality
