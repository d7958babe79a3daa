term: Markov decision process
abbreviation: MDP
definition: |
  A model of sequential decisions, made up of states, actions, transition probabilities, rewards and
  usually a discount factor. The distribution of the next state and reward depends only on the
  current state and action.
category: Generative, causal and reinforcement learning
see_also: [reinforcement-learning]
needs: [reinforcement-learning]
chapters:
  - beyond-prediction.md#learning-from-rewards
