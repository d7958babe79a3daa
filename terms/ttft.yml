term: Time to first token
abbreviation: TTFT
definition: |
  The time from sending a request to receiving the first output token. It includes network delay,
  queueing and prefill.
category: Inference and serving
see_also: [prefill, tpot]
needs: [latency, prefill]
chapters:
  - inference.md#what-the-user-feels
avoid: [First-token latency]
