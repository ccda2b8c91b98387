"""Duplicate matches between bots and callers' own players. `pinnacolo arena` is its public face."""
