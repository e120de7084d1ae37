"""Only text passes between a page and the engine."""

import msgspec


def reply(**parts: object) -> str:
    return msgspec.json.encode(parts).decode()
