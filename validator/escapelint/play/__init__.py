"""The rules of play and the reference simulator. Every solver's answer is replayed through them."""
