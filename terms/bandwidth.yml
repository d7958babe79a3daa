term: Bandwidth
definition: |
  The highest rate at which a channel can transfer data, usually in bytes per second.
category: Hardware and performance
see_also: [memory-bandwidth, latency]
needs: [throughput]
chapters:
  - hardware.md#three-measures-of-speed
fields:
  Analogy: The number of lanes on a road. More lanes carry more traffic, but do not shorten the road.
