"""The shipped weights, and the reading and writing of their files."""
