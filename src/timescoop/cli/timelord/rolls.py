"""One test of an ability against a difficulty: its chance, a chart of chances, or a roll."""

from collections.abc import Sequence

from timescoop.cli.cup import Cup
from timescoop.cli.output import chance_cells, print_json, print_table, say
from timescoop.engine.errors import BadInput
from timescoop.engine.notation import read_faces
from timescoop.engine.odds import Chance
from timescoop.engine.run import Run
from timescoop.timelord.page.desk_shapes import USUAL
from timescoop.timelord.rules.difference import chance_of, difficulty_word, needs, plain_test, result_of


def odds(ability: int | None, difficulty: int | None, *, as_json: bool) -> None:
    _check(ability=ability, difficulty=difficulty)
    abilities = USUAL if ability is None else [ability]
    difficulties = USUAL if difficulty is None else [difficulty]
    tests = [(mine, theirs) for mine in abilities for theirs in difficulties]
    if as_json:
        found = [_for_scripts(*each) for each in tests]
        print_json(found[0] if len(found) == 1 else found)
    elif ability is None and difficulty is None:
        say("The chance of success, by ability (down) and difficulty (across)\n", "bold")
        rows = [(mine, *(f"{float(chance_of(mine, theirs)):.0%}" for theirs in USUAL)) for mine in USUAL]
        print_table(("", *map(str, USUAL)), rows, numbers=range(len(USUAL) + 1))
    else:
        print_table(("Ability", "Difficulty", "Needs", "Chance", "Exactly", ""), map(_row, tests), numbers=(0, 3, 4))


def cup(typed: Sequence[str], seed: int | None) -> Cup:
    return Cup([read_faces(each, 2, 6) for each in typed], seed)


def roll(ability: int, difficulty: int, cup: Cup, *, as_json: bool) -> None:
    _check(ability=ability, difficulty=difficulty)
    run = Run(plain_test(ability, difficulty, always=True), cup)
    faces = next(event.thrown.faces for event in run.events if event.thrown)
    if as_json:
        print_json({"success": run.result, "dice": faces, "result": result_of(faces), "seed": cup.seed})
        return
    say(f"{'Success' if run.result else 'Failure'}, with a difference of {result_of(faces)}", "bold")
    cup.tell(run.events)


def _check(**numbers: int | None) -> None:
    for name, number in numbers.items():
        if number is not None and number < 0:
            raise BadInput(f"The {name} cannot be {number}.", f"Give --{name} a whole number from 0 up.")


def _for_scripts(ability: int, difficulty: int) -> dict[str, object]:
    success = Chance.of(chance_of(ability, difficulty)).model_dump()
    return {"ability": ability, "difficulty": difficulty, "success": success}


def _row(test: tuple[int, int]) -> Sequence[object]:
    ability, difficulty = test
    chance, label = chance_of(ability, difficulty), f"{difficulty:>2} {difficulty_word(difficulty)}"
    return ability, label, needs(difficulty - ability), *chance_cells(chance)
