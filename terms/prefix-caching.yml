term: Prefix caching
definition: |
  Reusing the KV cache from an earlier request for the leading tokens that a new request shares with
  it exactly. It shortens prefill and leaves the results unchanged, apart from rounding.
category: Inference and serving
see_also: [prompt-caching, pagedattention]
chapters:
  - inference.md#reusing-a-prefix
