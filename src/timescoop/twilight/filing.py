"""What the workshop knows of this game's files."""

from timescoop.engine.loading import Filing, Listing
from timescoop.twilight.files.toml import ContentFile
from timescoop.twilight.library import library
from timescoop.twilight.sheet import Sheet

FILING = Filing(
    library,
    Sheet | ContentFile,
    (
        Listing("character", ()),
        Listing("character", ("characters",)),
        Listing("task", ("tasks",), ("tasks", "like")),
        Listing("skill", ("skills",), ("conditions.skills",)),
        Listing("language", ("languages",), ("native",)),
        Listing("weapon", ("weapons",), ("weapons",)),
        Listing("condition", ("conditions",)),
    ),
)
