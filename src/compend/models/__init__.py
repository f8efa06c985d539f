"""Model files, their cards and the shipped weights."""
