"""How alike two sentences are, as an operator."""
