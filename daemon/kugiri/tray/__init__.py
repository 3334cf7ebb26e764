"""The daemon behind an icon."""
