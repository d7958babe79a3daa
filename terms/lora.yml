term: Low-rank adaptation
abbreviation: LoRA
definition: |
  A PEFT method that freezes a weight matrix $W$ and learns an update as the product of two thin
  matrices with inner dimension $r$, scaled by a setting $\alpha$. The update can be merged into $W$
  after training.

  $$
  W' = W + \frac{\alpha}{r} BA
  $$
category: Training and compression
see_also: [low-rank-approximation, adapters]
needs: [low-rank-approximation, peft]
chapters:
  - adaptation.md#training-fewer-parameters
