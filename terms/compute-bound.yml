term: Compute-bound
definition: |
  Limited by the rate at which the processor does arithmetic, so that faster memory would not help.
  Products of large matrices are the usual example.
category: Hardware and performance
see_also: [prefill, ridge-point]
contrast: [memory-bound]
needs: [flops, roofline-model]
chapters:
  - roofline.md#the-roofline-model
fields:
  Analogy: A kitchen in which ingredients pile up because the cooks cannot work any faster.
