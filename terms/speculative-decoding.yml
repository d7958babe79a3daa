term: Speculative decoding
definition: |
  Generating faster by having a cheap method propose several tokens that the target model then
  checks in one pass. With the standard rejection-sampling rule, the output has the same
  distribution as the target model's own.
category: Inference and serving
see_also: [decode]
chapters:
  - inference.md#advanced-serving
