term: Dynamic random-access memory
abbreviation: DRAM
definition: |
  Dense memory that holds each bit as charge in a capacitor and must be refreshed periodically. It
  is the main memory of both CPUs and GPUs.
category: Hardware and performance
see_also: [hbm]
needs: [memory-hierarchy]
chapters:
  - hardware.md#the-memory-hierarchy
