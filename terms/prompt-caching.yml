term: Prompt caching
definition: |
  Prefix caching offered as a feature of a hosted model, with the provider's rules for what is kept,
  for how long and at what price. It reuses the processing of the prompt; the reply is still
  generated afresh.
category: Inference and serving
see_also: [prefix-caching, cache-ttl]
chapters:
  - inference.md#reusing-a-prefix
