term: Load balancing
definition: |
  Distributing requests among replicas so that none is overloaded while others have room. The choice
  may go by turn, by outstanding work or by what each replica has cached.
category: Scaling and observability
see_also: [horizontal-scaling]
needs: [horizontal-scaling]
chapters:
  - production.md#adding-capacity
