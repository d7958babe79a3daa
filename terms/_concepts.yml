- concept: Array-oriented thinking
  chapters:
    - hardware.md#thinking-in-arrays

- concept: Algebraic properties
  chapters:
    - algebra.md#regrouping
    - algebra.md#factoring
    - algebra.md#symmetry

- concept: Parallelism
  chapters:
    - algebra.md#scans-and-parallelism
    - distributed.md#splitting-the-data
    - distributed.md#splitting-each-layer
    - distributed.md#splitting-the-stack

- concept: GPU architecture
  chapters:
    - hardware.md#inside-a-gpu
    - hardware.md#the-memory-hierarchy

- concept: Matrix multiplication
  chapters:
    - roofline.md#matrix-multiplication
    - roofline.md#tiling

- concept: Distributed training
  chapters:
    - distributed.md#splitting-the-data
    - distributed.md#sharding-the-training-state
    - distributed.md#splitting-the-stack

- concept: Long context
  chapters:
    - attention.md#long-context
    - attention.md#flashattention
    - inference.md#the-kv-cache

- concept: GPU memory management
  chapters:
    - training.md#managing-gpu-memory
    - inference.md#the-kv-cache

- concept: Advanced serving
  chapters:
    - inference.md#advanced-serving
    - inference.md#reusing-a-prefix

- concept: Measurement
  chapters:
    - kernels.md#measuring-honestly
    - inference.md#what-the-user-feels

- concept: Hypothesis-driven debugging
  chapters:
    - kernels.md#debugging-by-hypothesis

- concept: Profiling tools
  chapters:
    - kernels.md#profiling-tools

- concept: torch.compile
  chapters:
    - kernels.md#compiling-a-model

- concept: Triton
  chapters:
    - kernels.md#writing-your-own-kernels

- concept: Kernel frameworks
  chapters:
    - kernels.md#writing-your-own-kernels

- concept: Hardware-specific optimization
  chapters:
    - kernels.md#tuning-for-the-hardware
    - formats.md#formats-for-a-target-device

- concept: Compiler optimizations
  chapters:
    - kernels.md#fusing-operations
    - kernels.md#compiling-a-model

- concept: Numerical precision
  chapters:
    - training.md#numerical-precision
    - adaptation.md#using-fewer-bits

- concept: Production practice
  chapters:
    - production.md#setting-objectives
    - production.md#seeing-what-happens
    - production.md#changing-a-live-service
