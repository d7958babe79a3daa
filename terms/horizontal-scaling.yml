term: Horizontal scaling
aliases: [Scaling out]
definition: |
  Adding capacity by running more replicas of a service and dividing the work among them.
category: Scaling and observability
see_also: [load-balancing, autoscaling]
contrast: [vertical-scaling]
chapters:
  - production.md#adding-capacity
