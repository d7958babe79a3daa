term: Generative adversarial network
abbreviation: GAN
definition: |
  A generative model trained as a contest between a generator, which turns noise into samples, and a
  discriminator, which tries to tell those samples from real data.
category: Generative, causal and reinforcement learning
see_also: [diffusion-model]
chapters:
  - beyond-prediction.md#generating-in-one-pass
fields:
  Analogy: A forger and an inspector, each improving by trying to beat the other.
