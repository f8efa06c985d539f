"""The compend command."""
