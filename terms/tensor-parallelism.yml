term: Tensor parallelism
definition: |
  Splitting the weight matrices within a layer across devices, which work on the same input at once
  and combine their partial results. It communicates in every layer, so it needs a fast
  interconnect.
category: Scaling and observability
see_also: [all-reduce, nvlink]
contrast: [pipeline-parallelism]
needs: [all-reduce, model-sharding]
chapters:
  - distributed.md#splitting-each-layer
