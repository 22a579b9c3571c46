"""What the workshop knows of this game's files."""

from timescoop.engine.loading import Filing, Listing
from timescoop.timelord.library import library
from timescoop.timelord.schema.sheet import Sheet
from timescoop.timelord.sheet_files import ContentFile

_CITED = "party", "cast.like", "becomes"

FILING = Filing(
    library,
    Sheet | ContentFile,
    (
        Listing("adventure", ("adventure",), key="id"),
        Listing("character", ("characters",), _CITED),
        Listing("character", (), _CITED),
    ),
)
