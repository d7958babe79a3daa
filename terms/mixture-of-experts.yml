term: Mixture of experts
abbreviation: MoE
definition: |
  An architecture in which a learned router sends each token to a few of many parallel subnetworks,
  the experts. Arithmetic per token depends on the experts chosen, while storage depends on all of
  them.
category: Tokens and attention
see_also: [sparse-models]
needs: [transformer]
chapters:
  - attention.md#mixture-of-experts
fields:
  Analogy: A clinic that employs many specialists and sends each patient to two of them.
