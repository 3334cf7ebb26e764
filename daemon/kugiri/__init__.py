"""Commas, linefeeds and impressiveness scores for Japanese drafts."""

__version__ = "0.1.0"
