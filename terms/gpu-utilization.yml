term: GPU utilization
definition: |
  As commonly reported, the share of a sampling period during which at least one kernel was running
  on a GPU. It does not show how much of the chip's arithmetic or memory bandwidth was in use.
category: Scaling and observability
see_also: [utilization, flops]
chapters:
  - production.md#seeing-what-happens
