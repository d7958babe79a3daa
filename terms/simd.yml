term: Single instruction, multiple data
abbreviation: SIMD
definition: |
  A form of parallelism in which one instruction applies the same operation to several values at
  once, as in a CPU's vector instructions.
category: Hardware and performance
see_also: [warp]
chapters:
  - hardware.md#inside-a-gpu
