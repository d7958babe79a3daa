term: Continuous batching
definition: |
  Batching in which the scheduler revises the batch at each generation step, removing finished
  requests and admitting waiting ones.
category: Inference and serving
see_also: [pagedattention, chunked-prefill]
chapters:
  - inference.md#sharing-the-weights
fields:
  Analogy: A city bus, with passengers getting on and off at every stop.
