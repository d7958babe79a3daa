term: Activation checkpointing
see: gradient-checkpointing
