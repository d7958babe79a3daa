term: Policy gradient
definition: |
  The gradient of the expected return $J$ with respect to the parameters $\theta$ of a policy $\pi$,
  or a method that follows a sampled estimate of it. The advantage $A_t$ says how much better an
  action was than the policy's average in that state.

  $$
  \nabla_{\theta} J = \mathbb{E}\left[\sum_t A_t \nabla_{\theta} \log \pi_{\theta}(a_t \mid s_t)\right]
  $$
category: Generative, causal and reinforcement learning
see_also: [ppo]
needs: [reinforcement-learning, mdp]
chapters:
  - beyond-prediction.md#learning-from-rewards
