"""The rules of trimming. Each takes a sentence and its set of words, and yields spans to cut."""
