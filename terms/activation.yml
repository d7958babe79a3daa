term: Activation
definition: |
  An intermediate result that a layer produces from a particular input. Training keeps many of them
  from the forward pass, because the backward pass needs them.
category: Training and compression
see_also: [gradient-checkpointing, activation-offloading]
chapters:
  - training.md#following-the-gradient
