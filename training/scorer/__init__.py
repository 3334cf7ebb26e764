"""Fitting and measuring the impressiveness scorer."""
