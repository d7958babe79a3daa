term: Telemetry
definition: |
  The data that a running system emits about its own behavior, collected for monitoring and
  diagnosis. Its main forms are [[metrics]], [[traces]] and [[logging|logs]].
category: Scaling and observability
see_also: [metrics, traces, logging]
chapters:
  - production.md#seeing-what-happens
