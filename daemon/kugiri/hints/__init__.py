"""Praise and advice on a draft, with spans. `kugiri.wording` puts them into words."""
