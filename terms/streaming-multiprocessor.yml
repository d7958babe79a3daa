term: Streaming multiprocessor
abbreviation: SM
definition: |
  One of the many processors that make up an NVIDIA GPU, with its own registers, schedulers,
  arithmetic units and shared memory. Each block of threads runs on a single one.
category: Hardware and performance
see_also: [warp, tensor-core]
needs: [kernel]
chapters:
  - hardware.md#inside-a-gpu
