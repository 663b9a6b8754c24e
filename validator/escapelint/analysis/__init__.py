"""What can be proved about a game: its verdict, its plays, and the causes of what can never happen."""
