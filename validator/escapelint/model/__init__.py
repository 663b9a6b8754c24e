"""Statements to an immutable Game."""
