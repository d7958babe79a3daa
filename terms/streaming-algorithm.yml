term: Streaming algorithm
definition: |
  An algorithm that reads its input in sequence, in one pass or a few, using much less memory than
  the input occupies.
category: Properties and algorithms
see_also: [flashattention]
contrast: [streaming-inference]
chapters:
  - algebra.md#one-pass-over-the-data
