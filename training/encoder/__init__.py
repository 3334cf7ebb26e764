"""The encoder: its examples, its network, and the training loop."""
