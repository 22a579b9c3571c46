"""The sums behind an action, read off the rule itself."""

from timescoop.engine.events import Event
from timescoop.engine.names import capital
from timescoop.engine.requests import Roll, Rule


def workings(rule: Rule[object]) -> list[str]:
    """Each test of a rule in words, down the branch on which every one of them is passed."""
    lines, reply = [], None
    try:
        while True:
            request, reply = rule.send(reply), None
            if isinstance(request, Roll):
                lines.append(f"{capital(request.why)}: it needs {request.needs}.")
                reply = request.read((1, 6))
            elif isinstance(request, Event):
                lines.append(request.text)
            else:
                return lines
    except StopIteration:
        return lines
