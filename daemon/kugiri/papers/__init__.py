"""The two papers' methods, written to be read beside them. `docs/papers.md` says where each step is."""
