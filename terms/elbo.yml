term: Evidence lower bound
abbreviation: ELBO
definition: |
  A lower bound on the log likelihood of data $x$ under a model with a latent variable $z$, used as
  the training objective when the likelihood itself is intractable. The gap is the KL divergence
  between the approximate posterior $q$ and the true one.

  $$
  \log p(x) \geq \mathbb{E}_{q}[\log p(x \mid z)] - D(q(z \mid x) \,\|\, p(z))
  $$
category: Generative, causal and reinforcement learning
see_also: [vae]
needs: [kl-divergence, vae]
chapters:
  - beyond-prediction.md#generating-in-one-pass
