term: Alerts
definition: |
  Notifications sent automatically when telemetry meets a condition that needs action, such as an
  SLO being at risk.
category: Scaling and observability
see_also: [slo, metrics]
needs: [metrics]
chapters:
  - production.md#seeing-what-happens
autolink: false
