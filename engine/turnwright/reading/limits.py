"""Sizes past which a file is refused at once. All are far above real use."""

ORDER_BYTES = 64 * 1024
CAMPAIGN_BYTES = 512 * 1024
DEPTH = 20
VALUES = 50_000
"""In one file, counting each use of an alias as a copy."""
PROBLEMS = 100
"""Reported for one file."""
