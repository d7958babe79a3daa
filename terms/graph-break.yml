term: Graph break
definition: |
  A point at which `torch.compile` cannot capture the program, so it ends the current graph, runs
  that part as ordinary Python and then resumes capturing. Nothing is optimized across the break.
category: Hardware and performance
see_also: [operator-fusion]
needs: [pytorch]
chapters:
  - kernels.md#compiling-a-model
