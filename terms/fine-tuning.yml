term: Fine-tuning
aliases: [Finetuning]
definition: |
  Continuing to train a pretrained model on further data to adapt it to a task, domain or style.
category: Training and compression
see_also: [sft, peft]
needs: [backpropagation]
chapters:
  - adaptation.md#fine-tuning
