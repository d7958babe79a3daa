term: GPU pooling
definition: |
  Managing GPUs as one shared stock that is allocated to workloads on demand, instead of reserving
  devices for each team or model.
category: Scaling and observability
see_also: [utilization]
needs: [utilization]
chapters:
  - production.md#adding-capacity
