"""What the workshop knows of this game's files."""

from timescoop.challenge.box import Box, box
from timescoop.engine.loading import Filing, Listing

FILING = Filing(
    box,
    Box,
    (
        Listing("card", ("cards",), ("links", "starts_with")),
        Listing("location", ("locations",)),
        Listing("dilemma", ("dilemmas",)),
        Listing("die", ("dice",), key=""),
    ),
)
