term: Goodput
definition: |
  The rate of useful work. In model serving, it is the number of requests per second that complete
  within their latency targets.
category: Inference and serving
see_also: [slo]
contrast: [throughput]
needs: [throughput, slo]
chapters:
  - production.md#setting-objectives
