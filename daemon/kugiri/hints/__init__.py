"""Praise and advice on a draft, with spans. `kugiri.hints.wording` puts them into words."""
