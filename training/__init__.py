"""Fitting and measuring the shipped weights. Only the command line imports this, and lazily."""
