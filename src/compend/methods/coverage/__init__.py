"""The default method: learn what a summary would say, and cover as much of it as fits."""
