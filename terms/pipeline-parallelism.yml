term: Pipeline parallelism
definition: |
  Placing consecutive groups of layers on different devices and passing micro-batches through them
  in turn. Devices sit idle while the pipeline fills and drains, which is called the bubble.
category: Scaling and observability
see_also: [model-sharding]
needs: [model-sharding]
chapters:
  - distributed.md#splitting-the-stack
fields:
  Analogy: "An assembly line: each station does its part and passes the piece on."
