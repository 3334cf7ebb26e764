"""Collecting, mining and labelling sentences, and the personal model fitted on the labels."""
