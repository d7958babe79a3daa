term: Memory-bound
definition: |
  Limited by the memory system, through either its bandwidth or its latency, so that faster
  arithmetic would not help. It is often used to mean memory-bandwidth-bound, and says nothing about
  running out of space.
category: Hardware and performance
see_also: [memory-bandwidth-bound, arithmetic-intensity]
needs: [latency, roofline-model]
chapters:
  - roofline.md#the-roofline-model
fields:
  Analogy: A kitchen in which the cooks stand waiting for deliveries.
