term: Latency
definition: |
  The time from the start of an operation or request to its completion. It varies between requests,
  so it is usually reported as percentiles.
category: Hardware and performance
contrast: [throughput]
chapters:
  - hardware.md#three-measures-of-speed
fields:
  Analogy: The time one car takes to drive the length of a road.
