term: Service-level objective
abbreviation: SLO
definition: |
  A target for a measured property of a service over a stated period, such as 99% of requests
  answered within one second over 30 days.
category: Scaling and observability
see_also: [goodput, alerts]
contrast: [sla]
needs: [latency]
chapters:
  - production.md#setting-objectives
