"""`make test` samples what `make thorough` does in full."""

import os

THOROUGH = bool(os.environ.get("THOROUGH"))
