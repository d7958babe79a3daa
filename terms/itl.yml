term: Inter-token latency
abbreviation: ITL
definition: |
  The time between two consecutive output tokens of a request. Each gap is one sample, so its high
  percentiles reveal stalls that TPOT averages away. Some benchmarks use the name for the average,
  so check before comparing.
category: Inference and serving
see_also: [chunked-prefill]
needs: [latency, decode]
chapters:
  - inference.md#what-the-user-feels
