"""The base of everything that is sent to a page or a script."""

from pydantic import BaseModel, ConfigDict


class Shown(BaseModel):
    """Every field is always sent, and the schema says so. It is built on first use, to keep start-up quick."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True, defer_build=True)
