"""Hints, the tutor, match files, reviews and the analysis board."""
