term: Logging
definition: |
  Recording discrete events with a timestamp and their details, as text or structured fields, for
  later search.
category: Scaling and observability
see_also: [telemetry]
needs: [telemetry]
chapters:
  - production.md#seeing-what-happens
autolink: false
