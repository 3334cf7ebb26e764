"""How memorable a sentence is, and which words and figures make it so."""
