term: Variational autoencoder
abbreviation: VAE
definition: |
  A generative model in which an encoder maps an input to a distribution over latent codes, and a
  decoder maps a code back to a distribution over data. Both are trained together to maximize the
  ELBO.
category: Generative, causal and reinforcement learning
see_also: [elbo]
contrast: [gan]
needs: [kl-divergence]
chapters:
  - beyond-prediction.md#generating-in-one-pass
