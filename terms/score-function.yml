term: Score function
definition: |
  In generative modeling, the gradient of a log density with respect to the data,
  $\nabla_x \log p(x)$. In statistics and in policy gradient methods, the same name means the
  gradient with respect to the parameters.
category: Generative, causal and reinforcement learning
see_also: [diffusion-model, vector-field]
needs: [diffusion-model]
chapters:
  - beyond-prediction.md#generating-in-many-steps
