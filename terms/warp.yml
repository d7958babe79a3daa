term: Warp
definition: |
  A group of threads, 32 on NVIDIA GPUs, to which instructions are issued together. When its threads
  take different branches, the paths run separately with some threads inactive.
category: Hardware and performance
see_also: [simd, streaming-multiprocessor]
needs: [simd, streaming-multiprocessor]
chapters:
  - hardware.md#inside-a-gpu
