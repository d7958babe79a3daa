term: Traces
aliases: [Distributed tracing]
definition: |
  Records of individual requests as they pass through a system. Each consists of timed spans, one
  per operation, linked to show which caused which.
category: Scaling and observability
see_also: [telemetry]
needs: [telemetry]
chapters:
  - production.md#seeing-what-happens
autolink: false
