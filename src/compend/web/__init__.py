"""The HTTP API and the page of `compend serve`."""
