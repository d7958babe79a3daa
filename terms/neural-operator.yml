term: Neural operator
definition: |
  A neural network that maps functions to functions, with parameters that do not depend on the grid
  used to sample them. One trained model can therefore be evaluated at several resolutions.
category: Generative, causal and reinforcement learning
see_also: [operator-learning]
needs: [operator-learning]
chapters:
  - beyond-prediction.md#learning-operators
