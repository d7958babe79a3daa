term: Do-operator
aliases: [do(X=x)]
definition: |
  Notation for an intervention that sets a variable to a value regardless of its usual causes. In
  general, $P(Y \mid \mathrm{do}(X = x))$ differs from $P(Y \mid X = x)$, which describes only the
  cases where that value was observed.
category: Generative, causal and reinforcement learning
see_also: [structural-causal-model, confounding]
needs: [confounding, structural-causal-model]
chapters:
  - beyond-prediction.md#causes-and-interventions
