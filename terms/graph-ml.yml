term: Graph machine learning
abbreviation: Graph ML
definition: |
  Learning from data made of nodes and edges, often by passing messages between neighboring nodes.
category: Model domains
see_also: [equivariance]
chapters:
  - formats.md#model-domains
fields:
  Subdomains: Node classification, link prediction, molecular property prediction
