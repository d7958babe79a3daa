term: High bandwidth memory
abbreviation: HBM
definition: |
  DRAM dies stacked in the same package as a processor and connected to it by a very wide interface.
  It offers much more bandwidth than ordinary memory modules, but not lower latency.
category: Hardware and performance
see_also: [memory-bandwidth]
chapters:
  - hardware.md#the-memory-hierarchy
