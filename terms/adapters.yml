term: Adapters
definition: |
  Small trainable modules added to a frozen model to specialize it. The name first meant bottleneck
  layers inserted into each block, and now also covers LoRA weights.
category: Training and compression
see_also: [peft, lora]
needs: [peft]
chapters:
  - adaptation.md#training-fewer-parameters
