term: Memory profiling
definition: |
  Recording a program's allocations over time to find its peak memory use, what is alive at that
  peak and which code allocated it.
category: Hardware and performance
see_also: [memory-fragmentation]
chapters:
  - training.md#managing-gpu-memory
