term: Queueing
aliases: [Queuing]
definition: |
  The waiting that occurs when work arrives while the resource it needs is busy. Variation in
  arrivals and service times causes it even when the average load is below capacity.
category: Inference and serving
see_also: [littles-law, utilization, backpressure]
needs: [latency]
chapters:
  - production.md#queues
