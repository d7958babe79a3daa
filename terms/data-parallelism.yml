term: Data parallelism
definition: |
  Running the same model on several devices, each with a different part of the batch. In training,
  their gradients are averaged before each update.
category: Scaling and observability
see_also: [all-reduce, zero]
needs: [backpropagation, all-reduce]
chapters:
  - distributed.md#splitting-the-data
