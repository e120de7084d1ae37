"""A file that is much the same at every step is stored as its changes from an earlier step's.

The changes are a Zstandard frame with the earlier file as its dictionary, as `zstd --patch-from` makes.
"""

from collections.abc import Callable, Mapping

import zstandard

from turnwright.history.state_files import CARRIED, CARRYOVER, SCENE, STATE, public

SUFFIX = ".zst"

_RECURRING = {STATE, SCENE, CARRIED, CARRYOVER, public(STATE), public(SCENE)}
_LEVEL = 6
"""The lowest that reliably finds its place again in a state of some hundreds of KB."""


def base_of(step: int) -> int:
    """The step's number with its last binary 1 made 0: 7 is based on 6, 6 on 4, and 4 on the first.

    So any of 4,000 steps is rebuilt from at most 12 others, and half of them hold one step's changes.
    """
    return step & (step - 1) or 1


def as_changes(files: Mapping[str, bytes], earlier: Callable[[str], bytes | None]) -> dict[str, bytes]:
    """A file stays whole if there is no earlier one."""
    stored = {}
    for name, data in files.items():
        if name in _RECURRING and (base := earlier(name)):
            packer = zstandard.ZstdCompressor(_LEVEL, _dictionary(base), write_checksum=True)
            stored[name + SUFFIX] = packer.compress(data)
        else:
            stored[name] = data
    return stored


def applied(changes: bytes, base: bytes) -> bytes | None:
    """None if they are not changes to this file."""
    try:
        # As a stream, which takes no forged header's word for how much memory is needed.
        unpacker = zstandard.ZstdDecompressor(_dictionary(base)).decompressobj()
        whole = unpacker.decompress(changes)
    except zstandard.ZstdError:
        return None
    return whole if unpacker.eof else None


def _dictionary(base: bytes) -> zstandard.ZstdCompressionDict:
    return zstandard.ZstdCompressionDict(base, zstandard.DICT_TYPE_RAWCONTENT)
