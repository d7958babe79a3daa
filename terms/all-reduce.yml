term: All-reduce
aliases: [AllReduce]
definition: |
  A collective operation that combines one array from each participant element by element, usually
  by summing, and leaves every participant with the result.
category: Scaling and observability
see_also: [data-parallelism, tensor-parallelism]
chapters:
  - distributed.md#links-between-devices
