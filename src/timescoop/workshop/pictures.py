"""Pictures to draw a map over. Each is made again as a plain JPEG, which leaves out where a photo was taken."""

import hashlib
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, ImageOps

from timescoop.engine.errors import BadInput
from timescoop.engine.shown import Shown

MOST_BYTES = 25_000_000
MOST_PIXELS = 64_000_000
LONGEST_SIDE = 2048
MOST_KEPT_BYTES = 5_000_000
_KINDS = ("JPEG", "PNG", "WEBP", "GIF")


class Picture(Shown):
    id: str
    width: int
    height: int


def id_of(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()[:24]


def prepared(raw: bytes) -> tuple[Picture, bytes]:
    with _opened(raw, "That picture", _KINDS, MOST_BYTES, MOST_PIXELS) as image:
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        upright = ImageOps.exif_transpose(image).convert("RGBA")
    flat, saved = Image.new("RGB", upright.size, "white"), io.BytesIO()
    flat.paste(upright, mask=upright)
    flat.save(saved, "JPEG", quality=82)
    return Picture(id=id_of(saved.getvalue()), width=flat.width, height=flat.height), saved.getvalue()


def check_packed(id: str, jpeg: bytes, what: str) -> None:
    """One that comes in a pack is kept as it is, so it must be what `prepared` makes."""
    if id_of(jpeg) != id:
        raise BadInput(f"{what} is damaged.", "Ask for the pack to be exported again.")
    with _opened(jpeg, what, ("JPEG",), MOST_KEPT_BYTES, LONGEST_SIDE**2) as image:
        image.load()


@contextmanager
def _opened(raw: bytes, what: str, kinds: tuple[str, ...], most: int, pixels: int) -> Iterator[Image.Image]:
    too_large = BadInput(f"{what} is too large.", f"The limits are {most:,} bytes and {pixels:,} pixels.")
    if len(raw) > most:
        raise too_large
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # This reads only its heading.
            image = Image.open(io.BytesIO(raw), formats=kinds)
        if image.width * image.height > pixels:
            raise too_large
        yield image
    except BadInput:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception as error:
        # Pillow's decoders raise many kinds of error for a damaged file.
        raise BadInput(f"{what} is damaged, or is not a picture.", "Use a JPEG, PNG, WebP or GIF file.") from error
