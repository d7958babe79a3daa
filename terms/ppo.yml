term: Proximal policy optimization
abbreviation: PPO
definition: |
  An on-policy policy gradient method that takes several steps on each batch of experience while
  discouraging large changes. Its usual objective clips the ratio $r$ of an action's new probability
  to its old one, given the action's advantage $A$.

  $$
  \mathbb{E}\left[\min(r A, \mathrm{clip}(r, 1 - \epsilon, 1 + \epsilon) A)\right]
  $$
category: Generative, causal and reinforcement learning
see_also: [rlhf]
contrast: [off-policy]
chapters:
  - beyond-prediction.md#learning-from-rewards
