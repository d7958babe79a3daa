term: Zero Redundancy Optimizer
abbreviation: ZeRO
definition: |
  A form of data parallelism that divides the training state among devices instead of copying it.
  Stage 1 divides the optimizer state, stage 2 also the gradients, and stage 3 also the parameters,
  which are gathered when needed.
category: Scaling and observability
see_also: [model-sharding]
needs: [data-parallelism, model-sharding]
chapters:
  - distributed.md#sharding-the-training-state
