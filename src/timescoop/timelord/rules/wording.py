"""A plan in words."""

from timescoop.timelord.plans import Plan
from timescoop.timelord.rules.arms import uses
from timescoop.timelord.rules.declaring import GRIP
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.sight import is_seen, open_label
from timescoop.timelord.state import Character, State

_DEEDS = {
    "rest": "rest",
    "dodge": "dodge",
    "dash": "dash to {to}",
    "wait": "wait",
    "attack": "attack {target} ({use})",
    "disarm": "disarm {target} ({use})",
    "break": "break {target}'s weapon ({use})",
    "grapple": "grapple {target}",
    "hold": "keep hold of {held}",
    "wrestle": "throw {held} down",
    "escape": "break free",
    "reload": "load the {weapon}",
    "pick-up": "pick up the {weapon}",
    "throw-back": "throw the grenade to {target}",
    "use": "try {ability}",
}


def described(state: State, actor: Character, plan: Plan, *, openly: bool = False) -> str:
    """Such as "move to the hall and attack Guard 2 (knife)". Worded `openly`, it names nothing that is hidden."""

    def name(id: str | None) -> str:
        character = state.characters.get(id or "")
        return character.name if character and (not openly or is_seen(state, character)) else "someone"

    def place(area: str | None) -> str:
        if area not in ground(state).areas:
            return "somewhere"
        return open_label(state, area) if openly else ground(state).label(area)

    use = uses(actor.sheet).get(plan.use or "")
    text = _DEEDS[plan.do].format(
        to=plan.to and place(plan.to),
        target=place(plan.area) if plan.area else name(plan.target),
        held=actor.holding and name(actor.holding),
        use=use.label.lower() if use else "weapon",
        weapon=use.weapon.name.lower() if use else "weapon",
        ability=f"{plan.ability} ({plan.why})" if plan.why else plan.ability,
    )
    if plan.to and plan.to != actor.area and plan.do != "dash":
        text = f"move to {place(plan.to)}" + ("" if plan.do == "wait" else f" and {text}")
    if plan.do == "grapple":
        text += f" by the {plan.aim or GRIP}"
    elif plan.aim:
        text += f", aiming at the {plan.aim}"
    if plan.together:
        text += ", in group fire"
    if plan.behind:
        text += ", from behind"
    return f"{text}, {'parrying' if plan.parry else 'evading'} {name(plan.guard)}" if plan.guard else text
