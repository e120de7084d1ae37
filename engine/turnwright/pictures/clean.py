"""Copies of pictures that are safe to publish. Pillow is slow to import, so wait until there is a picture."""

import warnings
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from turnwright.disk.files import read_limited, refused
from turnwright.pictures import limits

_READ = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
_WRITTEN = {".jpg": "JPEG", ".png": "PNG", ".webp": "WEBP"}
_QUALITY = 84


@dataclass(frozen=True)
class Picture:
    data: bytes
    suffix: str
    width: int
    height: int


def read_picture(root: Path, file: str) -> bytes:
    if (root / file).is_symlink():
        raise refused(file, "This is a link to another file. Put the picture itself here.")
    return read_limited(root / file, file, limits.BYTES)


def cleaned(data: bytes, file: str, longest: int = limits.LONGEST_SIDE, suffix: str | None = None) -> Picture:
    """Upright, no larger than `longest`, and made from the pixels alone. Raises RefusedError.

    Without a suffix, it is a JPEG unless it has clear parts.
    """
    image = _pixels(data, file, longest)
    suffix = suffix or (".webp" if image.mode == "RGBA" else ".jpg")
    if image.mode == "RGBA" and suffix == ".jpg":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    image.save(written := BytesIO(), _WRITTEN[suffix], quality=_QUALITY)
    return Picture(written.getvalue(), suffix, *image.size)


def _pixels(data: bytes, file: str, longest: int) -> Image.Image:
    if len(data) > limits.BYTES:
        raise refused(file, limits.TOO_MANY_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=_READ) as image:
            if image.width * image.height > limits.PIXELS:
                raise Image.DecompressionBombError
            return _plain(image, longest)
    except Image.DecompressionBombError:
        raise refused(file, limits.TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise refused(file, _not_a_picture(data)) from None
    except Exception:  # Pillow's decoders raise errors of many kinds.
        raise refused(file, "This picture is damaged or cut short. Save it again, and send that.") from None


def _plain(image: Image.Image, longest: int) -> Image.Image:
    share = min(1, longest / max(image.size))
    image.draft(None, (max(1, round(image.width * share)), max(1, round(image.height * share))))
    if image.mode.startswith("I"):  # Sixteen bits of grey, which `convert` would clip to white.
        image = image.point(lambda level: level / 256).convert("L")
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA") else None
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((longest, longest))
    image = ImageOps.exif_transpose(image)
    if profile:
        _to_srgb(image, profile)
    # A new image has none of the old one's notes, and nothing under its clear parts.
    opaque = image.mode == "RGB" or image.getchannel("A").getextrema()[0] == 255
    fresh = Image.new("RGB" if opaque else "RGBA", image.size)
    fresh.paste(image, mask=None if opaque else image.getchannel("A").point(lambda level: level and 255))
    return fresh


def _to_srgb(image: Image.Image, profile: bytes) -> None:
    """A phone's photo would look faded without its profile. One that is faulty is ignored, as browsers do."""
    with suppress(ImageCms.PyCMSError):
        ImageCms.profileToProfile(image, BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)


def _not_a_picture(data: bytes) -> str:
    if data[4:8] == b"ftyp" and data[8:12] in (b"heic", b"heix", b"mif1"):
        return "This is a HEIC photo, which few browsers can show. Save or share it as a JPEG, and send that."
    if b"<svg" in data[:1000].lower():
        return "This is an SVG drawing, which could hold a script. Save it as a PNG, and send that."
    return "This is not a picture, or its start is damaged. Send a JPEG, PNG, WebP, GIF or AVIF file."
