"""campaign.yaml as the set-up page holds it. A site may be public though its repository is not.

So the page has none of the GM's comments. Under fog it also lacks `setup` and `places`.
"""

from contextlib import suppress

import msgspec

from turnwright.core.problems import RefusedError
from turnwright.reading.comments import without_new_comments
from turnwright.reading.writing import write
from turnwright.settings.campaign_yaml import read_campaign_file
from turnwright.settings.edit import carried_over, edited, without_nones

_HIDDEN = {"setup": None, "places": None}


def as_published(source: bytes, *, fogged: bool = False) -> bytes:
    bare = without_new_comments(source, earlier=b"")
    if not fogged:
        return bare
    with suppress(RefusedError):
        return edited(bare, _HIDDEN)
    # Its text is too tangled to edit.
    return write(without_nones(msgspec.to_builtins(read_campaign_file(source).settings) | _HIDDEN)).encode()


def carried_over_under_fog(base: bytes, sent: bytes, present: bytes) -> bytes:
    """The changes that a page made to `base`, as it was published, made to the file as it is now."""
    earlier, added = (read_campaign_file(each).settings.places for each in (base, sent))
    before = edited(as_published(base, fogged=True), {"places": earlier})
    return carried_over(before, edited(edited(sent, {"places": earlier}), {"places": added}), present)
