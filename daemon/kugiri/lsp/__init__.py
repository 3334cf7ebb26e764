"""The language server: formatting, hints as diagnostics, and the score on hover."""
