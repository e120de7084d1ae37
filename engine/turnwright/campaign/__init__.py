"""A campaign as a folder on disk: its settings, orders and history, and the git repository around them."""
