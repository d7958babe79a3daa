term: Prefill
definition: |
  The phase of generation that processes the prompt's tokens in parallel, fills the KV cache and
  yields the first output token. It is usually compute-bound unless the prompt is short.
category: Inference and serving
see_also: [ttft, prefix-caching]
contrast: [decode]
needs: [token, transformer]
chapters:
  - inference.md#prefill-and-decode
