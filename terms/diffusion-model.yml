term: Diffusion model
definition: |
  A generative model that learns to reverse a process of gradually adding noise to data. It samples
  by starting from noise and denoising over a series of steps.
category: Generative, causal and reinforcement learning
see_also: [score-function, flow-matching, classifier-free-guidance]
chapters:
  - beyond-prediction.md#generating-in-many-steps
