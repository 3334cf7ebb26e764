"""How a text is read aloud: furigana and morae."""
