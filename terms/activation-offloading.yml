term: Activation offloading
definition: |
  Moving activations from the GPU to host memory or storage after they are produced, and fetching
  them back for the backward pass. It saves device memory at the cost of transfers.
category: Hardware and performance
contrast: [gradient-checkpointing]
chapters:
  - training.md#managing-gpu-memory
