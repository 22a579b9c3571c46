"""Disks that fill up, and a look at all that a store holds."""

import os
import sqlite3
from contextlib import closing, contextmanager

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no limit on file size and no file modes")


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return [*db.iterdump(), *db.execute("PRAGMA user_version")]


@contextmanager
def files_limited_to(size):
    """No write may reach past `size` in any file. Python ignores the signal, so the write fails as on a full disk."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
