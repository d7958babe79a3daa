term: Time series forecasting
definition: |
  Predicting future values of a quantity, or their distribution, from its history and related
  signals.
category: Model domains
see_also: [autoregressive-model]
chapters:
  - formats.md#model-domains
fields:
  Subdomains: Demand forecasting, energy load forecasting, probabilistic forecasting
