from typing import Annotated

import pytest
from pydantic import Field

from timescoop.engine.content import Content, Fault
from timescoop.engine.content_files import MOST_BYTES, opened, parsed, toml_files
from timescoop.engine.errors import BadInput
from timescoop.engine.sifting import sift

CLEAN = '[[pets]]\nname = "Zoë"\nlegs = 4\n'


class Pet(Content):
    name: str
    legs: int


class Pets(Content):
    pets: Annotated[tuple[Pet, ...], Field(min_length=1, max_length=3)]


@pytest.fixture
def read(tmp_path):
    def read(saved):
        path = tmp_path / "pets.toml"
        path.write_bytes(saved.encode() if isinstance(saved, str) else saved)
        return opened(path).read(Pets)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(read, encoding, newline):
    assert read(CLEAN.replace("\n", newline).encode(encoding)).pets == (Pet(name="Zoë", legs=4),)


BAD = {
    "is empty": "# nothing yet\n",
    "is not a text file": b"PK\x03\x04\0\0\xff",
    "is too large": "#" * (MOST_BYTES + 1),
    "nests its brackets or keys too deeply": "pets = " + "[" * 5000,
    "never closed": "pets = [",
    "line 3, column 10": CLEAN.replace("4", "4 legs"),
    "curly quotation mark": CLEAN.replace('"Zoë"', "“Zoë”"),
    "non-breaking": CLEAN.replace("= 4", "=\xa04"),
    "backticks": f"```toml\n{CLEAN}```",
    "put it in quotation marks": CLEAN.replace("4", "four"),
    "In pets 'Zoë': the key 'lgs' is unknown. Did you mean 'legs'?": CLEAN.replace("legs", "lgs"),
    "In pets no. 1 > name: this is needed": "[[pets]]\nlegs = 4",
    "In pets: it should be a list": CLEAN.replace("[[pets]]", "[pets]"),
    "it has 4 entries, and the most is 3": CLEAN * 4,
}


@pytest.mark.parametrize("words", BAD)
def test_a_bad_file_is_refused_with_its_name_place_and_cause(read, words):
    with pytest.raises(BadInput, match=r"pets\.toml") as refusal:
        read(BAD[words])
    assert words in str(refusal.value)


def test_every_error_is_given_at_once_and_each_only_once(read):
    with pytest.raises(BadInput) as refusal:
        read('pets = [{ name = "A", legs = "many" }, { name = "B" }]')
    assert refusal.value.fix.count("In pets") == 2
    assert "'A' > legs" in refusal.value.fix
    assert "'B' > legs" in refusal.value.fix


def test_a_folder_gives_its_toml_files_in_order(tmp_path):
    for name in ("b.toml", "a.TOML", ".hidden.toml", "notes.txt"):
        (tmp_path / name).touch()
    assert {path.name for path in toml_files([tmp_path])} == {"a.TOML", "b.toml"}


def test_a_folder_with_no_content_and_a_missing_file_are_refused(tmp_path):
    with pytest.raises(BadInput, match=r"holds no \.toml files"):
        list(toml_files([tmp_path]))
    for name in ("missing.toml", "x" * 500):
        with pytest.raises(BadInput, match="cannot be read"):
            [opened(path).read(Pets) for path in toml_files([tmp_path / name])]


def test_a_mistake_that_one_entry_makes_twice_is_told_once():
    def build(files):
        games = files[0].data["games"]
        strays = [(number, ("with", at)) for number, game in enumerate(games) for at in range(len(game["with"]))]
        if strays:
            raise files[0].refusal(
                *(Fault(("games", number), "there is no pet called 'Rex'", at) for number, at in strays)
            )

    file = parsed(b'games = [{ with = ["Rex", "Rex"] }, { with = ["Rex"] }]', "pets.toml")
    told = sift([file], build, {}).faults["pets.toml"]
    assert [each.place + each.part for each in told] == [("games", 0, "with", 0), ("games", 1, "with", 0)]
