term: Memory-bandwidth-bound
aliases: [Bandwidth-bound]
definition: |
  Limited by the number of bytes that memory can transfer each second. The running time is close to
  the bytes moved divided by the memory bandwidth, so the remedy is to move fewer.
category: Hardware and performance
see_also: [memory-bound, decode]
chapters:
  - roofline.md#the-roofline-model
  - inference.md#prefill-and-decode
