term: Model sharding
definition: |
  Dividing a model's parameters among several devices, so that no device has to store them all.
category: Scaling and observability
see_also: [tensor-parallelism, pipeline-parallelism, zero]
chapters:
  - distributed.md#sharding-the-training-state
