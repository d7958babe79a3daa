term: NVLink
definition: |
  NVIDIA's interconnect for joining GPUs directly or through dedicated switches, with more bandwidth
  than PCIe of the same period.
category: Hardware and performance
see_also: [all-reduce, tensor-parallelism]
chapters:
  - distributed.md#links-between-devices
