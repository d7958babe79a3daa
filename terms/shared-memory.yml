term: Shared memory
definition: |
  On a GPU, a small region of on-chip SRAM that the threads of one block use together. Unlike a
  cache, it is filled explicitly by the program.
category: Hardware and performance
see_also: [tiling, cache-levels]
needs: [sram, streaming-multiprocessor]
chapters:
  - hardware.md#inside-a-gpu
