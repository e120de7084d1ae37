"""Talking to GitHub, or to a forge with the same API, and to chat webhooks."""
