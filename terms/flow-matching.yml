term: Flow matching
definition: |
  Training a generative model by regressing a vector field onto the velocities of chosen paths from
  noise to data. Sampling integrates the learned field, but training needs no such simulation.
category: Generative, causal and reinforcement learning
see_also: [diffusion-model]
chapters:
  - beyond-prediction.md#generating-in-many-steps
