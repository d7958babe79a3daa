term: Checkpointing
definition: |
  Saving the state of a training run to durable storage so that it can be resumed. Resuming
  faithfully needs the optimizer state, random generator state and position in the data as well as
  the weights.
category: Training and compression
see_also: [safetensors]
chapters:
  - training.md#surviving-failures
