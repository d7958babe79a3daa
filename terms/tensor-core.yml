term: Tensor core
definition: |
  A unit in an NVIDIA GPU that multiplies small matrices and accumulates the result as one
  operation. It is fastest on narrow number formats, and can keep the sum in a wider one.
category: Hardware and performance
see_also: [mixed-precision]
needs: [streaming-multiprocessor]
chapters:
  - hardware.md#inside-a-gpu
  - kernels.md#tuning-for-the-hardware
