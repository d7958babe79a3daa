term: Recommendation systems
aliases: [Recommender systems]
definition: |
  Systems that select and rank items for a user, based on past interactions and on features of the
  user and the items.
category: Model domains
see_also: [embedding, vector-database]
chapters:
  - formats.md#model-domains
fields:
  Subdomains: Candidate retrieval, ranking, collaborative filtering, click prediction
