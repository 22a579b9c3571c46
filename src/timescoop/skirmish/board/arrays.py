"""NumPy, loaded when it is first used. The rules take it from here, since odds have no board and start sooner."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["np"]

if TYPE_CHECKING:
    import numpy as np
else:

    class _NumPy:
        def __getattr__(self, name):
            setattr(self, name, found := getattr(import_module("numpy"), name))
            return found

    np = _NumPy()
