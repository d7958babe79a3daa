term: Static batching
definition: |
  Batching in which a group of requests starts together and no new one joins until all have
  finished. The slots of those that finish early are wasted.
category: Inference and serving
contrast: [continuous-batching]
chapters:
  - inference.md#sharing-the-weights
fields:
  Analogy: A tour coach that takes on nobody new until the whole tour is over.
