"""What makes a word characteristic. The command line's help reads these without loading MeCab."""

LEAST_RATIO = 0.8  # of the word's uses that are in impressive sentences
LEAST_USES = 4  # in impressive sentences
