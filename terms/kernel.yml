term: Kernel
aliases: [GPU kernel]
definition: |
  A function that is launched on a GPU or other accelerator and run by many threads in parallel.
  Each launch has an overhead, however little work it does.
category: Hardware and performance
see_also: [fused-kernel, warp]
chapters:
  - hardware.md#inside-a-gpu
  - kernels.md#writing-your-own-kernels
