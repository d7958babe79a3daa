term: Metrics
definition: |
  Numerical measurements of a system recorded over time, such as counters, gauges and histograms.
  They aggregate many events, so they are cheap to keep but cannot explain a single request.
category: Scaling and observability
see_also: [telemetry, alerts]
needs: [telemetry]
chapters:
  - production.md#seeing-what-happens
autolink: false
