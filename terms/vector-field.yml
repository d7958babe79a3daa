term: Vector field
definition: |
  A function that assigns a vector to each point of a space, and possibly to each time. Read as a
  velocity, it moves points according to $dx/dt = v(x, t)$.
category: Generative, causal and reinforcement learning
see_also: [flow-matching]
chapters:
  - beyond-prediction.md#generating-in-many-steps
