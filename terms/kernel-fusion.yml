term: Kernel fusion
see: operator-fusion
