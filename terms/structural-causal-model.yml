term: Structural causal model
abbreviation: SCM
definition: |
  A model that sets each variable as a function of its direct causes and an external noise term,
  with a distribution over the noise. It determines the results of interventions and counterfactuals
  as well as observations.
category: Generative, causal and reinforcement learning
see_also: [do-operator, confounding]
chapters:
  - beyond-prediction.md#causes-and-interventions
