"""The errors that users see. Each names a cause and a fix."""


class Refusal(Exception):
    """Something that was asked for cannot be done, and nothing has changed."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(f"{cause} {fix}".strip())
        self.cause = cause
        self.fix = fix


class BadInput(Refusal):
    """A name, number or file that cannot be read. `place` leads to it, within the content that was being checked."""

    place: tuple[str | int, ...] = ()


class IllegalMove(Refusal):
    """A move that a rule forbids."""

    def __init__(self, rule: str, cause: str, fix: str = "") -> None:
        super().__init__(cause, fix)
        self.rule = rule


class NotYourTurn(Refusal):
    """A move from a seat that has nothing to decide."""
