term: Batching
definition: |
  Processing several inputs together so that they share fixed costs, above all the reading of the
  weights. It raises throughput, usually at some cost in latency.
category: Inference and serving
see_also: [static-batching, continuous-batching]
needs: [latency, throughput]
chapters:
  - inference.md#sharing-the-weights
