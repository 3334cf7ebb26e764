"""A file for each kind of advice, with its messages. The kinds that are only lists are in ../lexicons."""
