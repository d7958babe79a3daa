term: Little's law
definition: |
  In a stable system, the long-run average number of items inside, $L$, equals the arrival rate
  $\lambda$ times the average time $W$ that an item spends inside. It holds for any distribution of
  arrivals and any order of service.

  $$
  L = \lambda W
  $$
category: Inference and serving
see_also: [queueing, utilization]
needs: [queueing]
chapters:
  - production.md#queues
fields:
  Analogy: A café that admits 30 people an hour, each for half an hour, has 15 inside on average.
