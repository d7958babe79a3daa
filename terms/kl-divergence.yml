term: Kullback-Leibler divergence
abbreviation: KL divergence
definition: |
  The expected extra code length from describing samples of a distribution $p$ with a code built for
  $q$. It is never negative and is zero only when the two are equal, but it is not symmetric and so
  is not a distance.

  $$
  D(p \,\|\, q) = \sum_x p(x) \log \frac{p(x)}{q(x)}
  $$
category: Generative, causal and reinforcement learning
see_also: [elbo, distillation]
chapters:
  - beyond-prediction.md#generating-in-one-pass
