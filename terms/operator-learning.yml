term: Operator learning
definition: |
  Learning a mapping from functions to functions, such as from the initial condition of a
  differential equation to its solution.
category: Generative, causal and reinforcement learning
see_also: [neural-operator]
chapters:
  - beyond-prediction.md#learning-operators
