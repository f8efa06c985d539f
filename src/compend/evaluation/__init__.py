"""Scoring summaries against references."""
