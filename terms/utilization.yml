term: Utilization
definition: |
  The fraction of time that a resource is busy. For $c$ servers that each handle one request at a
  time, with arrival rate $\lambda$ and mean service time $S$, it is $\rho = \lambda S / c$ in a
  stable system. If arrivals or service times vary, waiting grows steeply as it nears one.
category: Inference and serving
see_also: [queueing, gpu-utilization]
needs: [queueing]
chapters:
  - production.md#queues
