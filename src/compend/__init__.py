"""Extractive summaries of many documents."""
