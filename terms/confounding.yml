term: Confounding
definition: |
  Distortion of the association between a treatment and an outcome by a common cause of both, so
  that the association differs from the causal effect.
category: Generative, causal and reinforcement learning
see_also: [do-operator]
chapters:
  - beyond-prediction.md#causes-and-interventions
fields:
  Analogy: Ice cream sales and sunburn rise together because sunshine drives both.
