"""The rulings on which groups differ."""

from pydantic import Field

from timescoop.campaign.house import Switches

ROUND_SECONDS, LONG_ROUND_SECONDS = 5, 30
CEILING = 10


class House(Switches):
    naturals: bool = Field(default=False, description="A 1 always succeeds, and a 10 always fails")
    levels_double: bool = Field(default=False, description="Each level past Easy or Difficult doubles or halves again")
    slash_means_or: bool = Field(default=False, description="A slash between two skills takes the higher")
    branches_apart: bool = Field(default=False, description="One branch of a cascade is no help with another")
    ten_misses: bool = Field(default=False, description="A shot rolled as 10 misses even with level III expertise")
    long_rounds: bool = Field(default=False, description="A swimmer's combat round is 30 seconds, not 5")
    per_skill: bool = Field(default=False, description="A bonus point serves only the skill that earned it")
    spend_freely: bool = Field(default=False, description="The last evening's points may go to skills that went unused")
    ceiling: bool = Field(default=False, description="No skill or Initiative can be bought above 10")
    class_by_subject: bool = Field(default=False, description="A small class is measured against the subject's level")
