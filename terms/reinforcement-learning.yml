term: Reinforcement learning
abbreviation: RL
definition: |
  Learning to choose actions that maximize the expected cumulative reward, from experience of their
  results.
category: Model domains
see_also: [mdp, policy-gradient]
chapters:
  - beyond-prediction.md#learning-from-rewards
  - formats.md#model-domains
fields:
  Subdomains: Robot control, game playing, resource scheduling, language model training
