"""Text to statements with positions. Knows nothing of games."""
