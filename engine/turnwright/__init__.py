"""Turnwright runs a wargame campaign from a git repository."""
