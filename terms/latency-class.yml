term: Latency class
definition: |
  A group of requests with a common latency target, such as interactive or offline, which a service
  schedules and provisions for as a unit.
category: Inference and serving
see_also: [slo]
chapters:
  - production.md#setting-objectives
