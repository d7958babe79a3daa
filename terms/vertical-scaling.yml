term: Vertical scaling
aliases: [Scaling up]
definition: |
  Adding capacity by giving one instance of a service more resources, such as more memory or a
  faster GPU.
category: Scaling and observability
chapters:
  - production.md#adding-capacity
