"""Plain text: passages, spans, edits, widths and protected runs. Offsets count code points."""
