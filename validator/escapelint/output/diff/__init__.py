"""What a change to a game means: `changes` finds it, `comparison` sums it up, and `formats` lays it out."""
