"""Summaries as text, JSON, Markdown or HTML."""
