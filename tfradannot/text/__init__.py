"""Text handling in core TensorFlow ops, so that training, the command line and a server all read alike."""
