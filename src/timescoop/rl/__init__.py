"""The miniatures game as a PettingZoo environment. It needs the extra `rl`."""

try:
    from timescoop.rl.environment import env
except ModuleNotFoundError as missing:
    if missing.name not in ("pettingzoo", "gymnasium"):
        raise
    raise ModuleNotFoundError(
        f'''timescoop.rl needs {missing.name}. In Timescoop's folder, run: pip install ".[rl]"'''
    ) from None

__all__ = ["env"]
