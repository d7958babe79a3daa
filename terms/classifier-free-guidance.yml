term: Classifier-free guidance
abbreviation: CFG
definition: |
  A sampling method that strengthens a condition $c$, such as a prompt, by extrapolating from a
  model's unconditional prediction through its conditional one. In the form below, $w = 1$ is plain
  conditional sampling, and larger values trade variety for adherence.

  $$
  \hat{f}(x, c) = f(x) + w \cdot (f(x, c) - f(x))
  $$
category: Generative, causal and reinforcement learning
see_also: [diffusion-model]
needs: [diffusion-model]
chapters:
  - beyond-prediction.md#generating-in-many-steps
