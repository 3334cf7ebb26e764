"""The desk: a page for writing a speech and printing its script."""
