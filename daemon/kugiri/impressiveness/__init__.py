"""How much a sentence is like those that people collect, and which words and figures make it so."""
