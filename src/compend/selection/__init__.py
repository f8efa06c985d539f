"""Which sentences fill the budget, and in what order."""
