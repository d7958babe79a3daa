term: Memory bandwidth
definition: |
  The highest rate at which data can move between a processor and its memory. Real programs sustain
  less than the quoted peak, especially when their accesses are scattered.
category: Hardware and performance
see_also: [hbm, memory-bandwidth-bound]
chapters:
  - hardware.md#three-measures-of-speed
  - roofline.md#the-roofline-model
