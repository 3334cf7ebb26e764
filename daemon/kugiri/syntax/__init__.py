"""Tokens, sentences, bunsetsu, clauses and dependencies."""
