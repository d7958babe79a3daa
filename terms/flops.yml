term: Floating-point operations per second
abbreviation: FLOPS
aliases: [FLOP/s]
definition: |
  The rate at which a processor does floating-point arithmetic. A peak figure applies to one number
  format and one kind of execution unit.
category: Hardware and performance
see_also: [roofline-model]
needs: [flop-count]
chapters:
  - roofline.md#counting-work
