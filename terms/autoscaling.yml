term: Autoscaling
definition: |
  Adjusting a service's capacity automatically, usually its number of replicas, in response to
  measured or predicted load.
category: Scaling and observability
see_also: [horizontal-scaling, gpu-pooling]
needs: [horizontal-scaling]
chapters:
  - production.md#adding-capacity
