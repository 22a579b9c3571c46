"""JSON Schemas of content files, for text editors and for the page's forms."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema, to_jsonable_python

from timescoop.engine.game import Json
from timescoop.engine.loading import USUAL_GAME, Filing
from timescoop.engine.names import capital

_TEXT = {"type": "string"}


class _Exact(GenerateJsonSchema):
    """Each value as Timescoop writes it. TOML has no null."""

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        found = self.generate_inner(schema["schema"])
        plain = isinstance(default := schema.get("default"), str | int | float | tuple) and default not in ("", ())
        return {**found, "default": to_jsonable_python(default)} if plain else found

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        """Every fixed list in content is of one type, and few editors know `prefixItems`."""
        found = super().tuple_schema(schema)
        return {"items": found.pop("prefixItems")[0], **found} if "prefixItems" in found else found

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> JsonSchemaValue:
        return {"anyOf": super().tagged_union_schema(schema)["oneOf"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value


class _AsTyped(_Exact):
    """Where a value is tidied before it is checked, the shorter ways to write it are allowed too."""

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        found = super().function_before_schema(schema)
        if schema["schema"]["type"] in ("model-fields", "function-before") and "properties" in found:
            # Every table checks its keys. One that does more may be just a name, or be like something built in.
            if getattr(schema["function"]["function"], "__name__", "") == "_known_keys":
                return found
            return {**found, "type": ["object", "string"], "required": [], "additionalProperties": True}
        if found.get("type") == "array":
            # A list may be just its one entry, and a rectangle just two corners.
            if "minItems" in found:
                found["minItems"] = min(2, found["minItems"])
            return {"anyOf": [found, found["items"]]}
        if found == _TEXT:
            return {"type": ["string", "integer"]}
        return {"anyOf": [*found.get("anyOf", [found]), _TEXT]}


def for_forms(filing: Filing[Any]) -> Json:
    return _schema(filing, _Exact)


def for_editors(filing: Filing[Any]) -> Json:
    """A file may name its game, and may have one of several shapes."""
    game, whole = filing.loader.game, _schema(filing, _AsTyped)
    _offer_names(whole, filing.names())
    keys: Json = {"game": {"const": game, "description": "The game that the file is for."}}
    shapes = [whole["$defs"][each["$ref"].split("/")[-1]] for each in whole.pop("anyOf", ())] or [whole]
    for key in dict.fromkeys(key for shape in shapes for key in shape["properties"]):
        ways = [shape["properties"][key] for shape in shapes if key in shape["properties"]]
        keys[key] = {"anyOf": ways} if len(ways) > 1 else ways[0]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Timescoop content: {game}",
        "type": "object",
        "properties": keys,
        "required": [] if game == USUAL_GAME else ["game"],
        "additionalProperties": any(shape["additionalProperties"] for shape in shapes),
        "$defs": whole["$defs"],
    }


def _offer_names(whole: Json, names: Mapping[str, Sequence[str]]) -> None:
    """An editor suggests what is built in. Any other text is allowed, as it may name something of the user's."""
    for _, table in list(_tables(whole)):
        for key in table["properties"].values():
            if (kind := key.get("x-names")) in names:
                whole["$defs"][f"known_{kind}"] = {"enum": list(names[kind])}
                for text in list(_texts(key)):
                    text["anyOf"] = [{"$ref": f"#/$defs/known_{kind}"}, {"type": text.pop("type")}]


def _texts(schema: Json) -> Iterator[Json]:
    if schema.get("type") in ("string", ["string", "integer"]):
        yield schema
    for inner in (*schema.get("anyOf", ()), *([schema["items"]] if "items" in schema else ())):
        yield from _texts(inner)


def _schema(filing: Filing[Any], generator: type[GenerateJsonSchema]) -> Json:
    whole, words = TypeAdapter(filing.shape).json_schema(schema_generator=generator), filing.words()
    for name, table in _tables(whole):
        table.setdefault("additionalProperties", False)
        for key, each in table["properties"].items():
            each |= _described(words.get(name, {}).get(key) or words.get("any", {}).get(key), key)
    return whole


def _tables(whole: Json) -> Iterator[tuple[str, Json]]:
    for name, each in ((whole.get("title", ""), whole), *whole["$defs"].items()):
        if "properties" in each:
            yield name, each


def _described(words: list[str] | None, key: str) -> Mapping[str, str]:
    """A label, perhaps with help, and then the kind of thing that the value names."""
    return dict(zip(("title", "description", "x-names"), words or [capital(key.replace("_", " "))], strict=False))
