term: Static random-access memory
abbreviation: SRAM
definition: |
  Fast memory that holds each bit in a latch of transistors and needs no refreshing. It takes much
  more area per bit than DRAM, so it is used for small on-chip stores such as caches.
category: Hardware and performance
see_also: [shared-memory]
contrast: [dram]
needs: [memory-hierarchy]
chapters:
  - hardware.md#the-memory-hierarchy
