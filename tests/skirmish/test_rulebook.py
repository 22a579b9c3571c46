import re
import tomllib
from collections import Counter
from itertools import chain
from pathlib import Path

from timescoop import skirmish
from timescoop.skirmish import rulebook
from timescoop.skirmish.rulebook import summaries


def named_in_source():
    files = [path for path in Path(skirmish.__file__).parent.rglob("*") if path.suffix in (".py", ".toml")]
    text = "\n".join(path.read_text("utf-8") for path in files if path.parent.name != "rulebook")
    return set(re.findall(r'SK(?:-[A-Za-z0-9]+)+|(?<=")house-[a-z-]+(?=")', text))


def test_every_rule_that_the_source_names_has_a_summary_and_no_other_does():
    assert named_in_source() - set(summaries()) == set()
    assert {rule for rule in summaries() if "RULING" not in rule} - named_in_source() == set()


def test_no_rule_has_two_summaries():
    pages = [tomllib.loads(path.read_text("utf-8")) for path in Path(rulebook.__file__).parent.glob("*.toml")]
    assert [rule for rule, count in Counter(chain(*pages)).items() if count > 1] == []


def test_a_summary_is_one_or_two_whole_sentences():
    sentences = {rule: len(re.findall(r"\.(?: |$)", text)) for rule, text in summaries().items()}
    assert {rule: count for rule, count in sentences.items() if count not in (1, 2)} == {}
