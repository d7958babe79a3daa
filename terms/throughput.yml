term: Throughput
definition: |
  The amount of work completed per unit of time, such as requests or tokens per second.
category: Hardware and performance
see_also: [bandwidth, batching]
chapters:
  - hardware.md#three-measures-of-speed
  - inference.md#sharing-the-weights
fields:
  Analogy: The number of cars that leave the end of a road each minute.
