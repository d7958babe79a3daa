term: Parameter-efficient fine-tuning
abbreviation: PEFT
definition: |
  Fine-tuning that trains a small number of new or selected parameters and freezes the rest. It cuts
  the memory for gradients and optimizer state, and the storage for each task.
category: Training and compression
see_also: [lora, adapters]
chapters:
  - adaptation.md#training-fewer-parameters
