"""The small changes that `mutation.py` makes to a rule, and how one is put into a running process."""

# mypy: disable-error-code="import-not-found"

import ast
import inspect
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import libcst as cst
import pytest
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

# mutmut's other operators change strings, or put None where mypy would refuse it.
_KINDS = {"number", "name", "assignment.augmented", "operator.unary", "keyword", "operator", "if_expression"}
_OPERATORS = [(kind, operator) for kind, name, operator in mutation_operators if name in _KINDS]
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
# Calls, functions, keywords and variables that hold no rule: what players are told, and hints for the computer.
_WORDING = {"BadInput", "Event", "IllegalMove", "cause", "fix", "facts", "needs", "prompt", "remarks", "says", "text"}
_HINTS = {"Gain", "Lure", "_gain", "_gain_text", "_worth", "anyway", "gain", "lures", "worth", "worth_of_taking"}
_NO_RULE = _WORDING | _HINTS
_NOT_RUN = cst.Annotation, cst.Assert, cst.Decorator, cst.Import, cst.ImportFrom


@dataclass(frozen=True)
class Mutant:
    """`new` replaces `old`, which begins at a line and column. `owner` is the lines of its function or class."""

    file: str
    line: int
    column: int
    old: str
    new: str
    statement: range
    owner: range

    def __str__(self) -> str:
        old, new = (" ".join(each.split()) for each in (self.old, self.new))
        return f"{self.file}:{self.line}:{self.column}: {old}  ->  {new}"

    @property
    def lines(self) -> range:
        return range(self.line, self.line + self.old.count("\n") + 1)


def mutants_of(root: Path, file: str) -> list[Mutant]:
    source = (root / file).read_text("utf-8")
    wrapper = MetadataWrapper(cst.parse_module(source), unsafe_skip_copy=True)
    places = wrapper.resolve(PositionProvider)

    def lines_of(node: Any) -> range:
        return range(places[node].start.line, places[node].end.line + 1)

    def within(node: Any, statement: Any, owner: Any) -> Iterator[Mutant]:
        if _holds_no_rule(node) or (isinstance(node, cst.AnnAssign) and isinstance(owner, cst.ClassDef)):
            return
        statement = node if isinstance(node, cst.BaseStatement) else statement
        if isinstance(node, cst.ClassDef | cst.FunctionDef) and not isinstance(owner, cst.FunctionDef):
            owner = node
        for changed in _changes(node):
            start, end = places[node].start, places[node].end
            old = source[_offset(source, start.line, start.column) : _offset(source, end.line, end.column)]
            new = wrapper.module.code_for_node(changed)
            yield Mutant(file, start.line, start.column, old, new, lines_of(statement), lines_of(owner))
        for child in node.children:
            yield from within(child, statement, owner)

    return list(within(wrapper.module, None, wrapper.module))


def _changes(node: Any) -> Iterator[Any]:
    for kind, operator in _OPERATORS:
        if isinstance(node, kind):
            yield from operator(node)
    if isinstance(node, cst.Name) and node.value in _OPPOSITES:
        yield cst.Name(_OPPOSITES[node.value])
    is_step = isinstance(node, cst.Expr) and isinstance(node.value, cst.Call | cst.Yield)
    if isinstance(node, cst.Raise) or (is_step and not _only_tells(node.value)):
        # Left in but never run, so that a generator stays one.
        yield cst.Pass() if isinstance(node, cst.Raise) else cst.Expr(_never(node.value))


def _never(step: Any) -> Any:
    bracketed = step.with_changes(lpar=[cst.LeftParen()], rpar=[cst.RightParen()])
    return cst.BooleanOperation(cst.Name("False"), cst.And(), bracketed)


def _only_tells(step: Any) -> bool:
    return _holds_no_rule(step.value if isinstance(step, cst.Yield) else step)


def _holds_no_rule(node: Any) -> bool:
    match node:
        case (
            cst.Call(func=cst.Name(value=name))
            | cst.FunctionDef(name=cst.Name(value=name))
            | cst.Arg(keyword=cst.Name(value=name))
            | cst.Assign(targets=[cst.AssignTarget(target=cst.Name(value=name))])
        ):
            return name in _NO_RULE
        case cst.AnnAssign(annotation=cst.Annotation(annotation=cst.Name(value="TypeAlias"))):
            return True
        case cst.IfExp(body=one, orelse=other):
            return _is_prose(one) and _is_prose(other)
    return isinstance(node, (cst.FormattedString, *_NOT_RUN))


def _is_prose(node: Any) -> bool:
    if isinstance(node, cst.SimpleString):
        return " " in node.value or not node.evaluated_value
    return isinstance(node, cst.FormattedString | cst.ConcatenatedString)


def _offset(source: str, line: int, column: int) -> int:
    return sum(len(each) + 1 for each in source.split("\n")[: line - 1]) + column


class Change:
    """A mutant's function or constant, compiled by itself."""

    def __init__(self, root: Path, mutant: Mutant) -> None:
        source = (root / mutant.file).read_text("utf-8")
        start = _offset(source, mutant.line, mutant.column)
        tree = ast.parse(source[:start] + mutant.new + source[start + len(mutant.old) :])
        outer = changed = _at(tree.body, mutant.line)
        self.in_class = self.function = ""
        if isinstance(outer, ast.ClassDef):
            # Still in a class, or `super()` would not compile.
            self.in_class, changed = outer.name, _at(outer.body, mutant.line)
            outer.body, outer.bases, outer.decorator_list = [changed], [], []
        if isinstance(changed, ast.FunctionDef):
            self.function, changed.decorator_list = changed.name, []
        future = ast.parse("from __future__ import annotations").body
        self.code = compile(ast.Module([*future, outer], []), mutant.file, "exec")
        name = mutant.file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        self.module = sys.modules[f"timescoop.{name}"]

    def make(self, patch: pytest.MonkeyPatch) -> None:
        """Change the loaded module in place, so that whatever has imported or registered the rule meets the change."""
        holder: Any = self.module
        made: dict[str, Any] = {}
        try:
            exec(self.code, vars(holder), made)
        except Exception as error:
            raise ImportError from error
        if self.in_class:
            holder, made = getattr(holder, self.in_class), dict(vars(made[self.in_class]))
        if self.function:
            _rewrite(patch, vars(holder)[self.function], made[self.function])
            return
        for name, value in made.items():
            if name in vars(holder) and not name.startswith("__"):
                _rebind(patch, holder, name, value)


def _at(body: list[ast.stmt], line: int) -> ast.stmt:
    return [each for each in body if each.lineno <= line][-1]


def _rewrite(patch: pytest.MonkeyPatch, decorated: Any, new: Any) -> None:
    function = inspect.unwrap(getattr(decorated, "fget", None) or getattr(decorated, "func", decorated))
    for part in ("__code__", "__defaults__", "__kwdefaults__"):
        patch.setattr(function, part, getattr(new, part))


def _rebind(patch: pytest.MonkeyPatch, holder: Any, name: str, value: Any) -> None:
    """A constant changes wherever it was imported, but what was worked out from it at import does not."""
    old = vars(holder)[name]
    others = [module for id, module in sys.modules.items() if id.startswith("timescoop.")]
    for each in (holder, *(others if inspect.ismodule(holder) else ())):
        if name in vars(each) and vars(each)[name] is old:
            patch.setattr(each, name, value)
