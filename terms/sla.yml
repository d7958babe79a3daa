term: Service-level agreement
abbreviation: SLA
definition: |
  A commitment to a customer about a level of service, with stated consequences, such as refunds, if
  it is not met.
category: Scaling and observability
needs: [slo]
chapters:
  - production.md#setting-objectives
