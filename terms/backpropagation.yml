term: Backpropagation
definition: |
  An algorithm that finds the gradient of a loss with respect to every parameter by applying the
  chain rule backward through the calculation. It only supplies the gradients; an optimizer makes
  the update.
category: Training and compression
see_also: [activation]
needs: [activation]
chapters:
  - training.md#following-the-gradient
