"""Sentences with offsets, words, stems and languages."""
