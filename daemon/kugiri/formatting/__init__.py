"""Where commas and linefeeds go."""
