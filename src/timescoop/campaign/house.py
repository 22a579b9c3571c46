"""House rules: the rulings on which groups differ, each of them on or off."""

from timescoop.engine.blanks import flag
from timescoop.engine.content import Content
from timescoop.engine.forms import Form
from timescoop.engine.game import Json
from timescoop.engine.shown import Shown


class HouseRule(Shown):
    id: str
    label: str
    default: bool


class Switches(Content):
    """Each field is a flag, whose description is its label on the page."""

    @classmethod
    def listed(cls) -> list[HouseRule]:
        fields = cls.model_fields.items()
        return [HouseRule(id=id, label=field.description or id, default=field.default) for id, field in fields]

    def form(self) -> Form:
        blanks = [flag(each.id, each.label, getattr(self, each.id)) for each in self.listed()]
        return Form(id="house", group="The campaign", subject="House rules", verb="Change", blanks=blanks)

    @classmethod
    def told(cls, values: Json) -> str:
        return " ".join(f"{cls.model_fields[id].description}: {'yes' if on else 'no'}." for id, on in values.items())
