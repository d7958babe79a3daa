term: Memory fragmentation
definition: |
  Waste caused by the way that memory is divided. It is external when free space lies in pieces too
  small for a request, and internal when allocated blocks are larger than their contents.
category: Hardware and performance
see_also: [pagedattention, memory-profiling]
chapters:
  - training.md#managing-gpu-memory
  - inference.md#the-kv-cache
fields:
  Analogy: A street with room for three more cars in total, but no gap long enough for one.
