"""Special abilities, weapon effects and table-wide rules, as plug-ins on the hooks in `plugin`."""

from importlib import import_module
from pkgutil import walk_packages


def load() -> None:
    """Import every module here, which registers its plug-ins."""
    for module in walk_packages(__path__, f"{__name__}."):
        import_module(module.name)
