"""Stored views to Markdown and SVG, and those to a site. Nothing here knows any game."""
