"""The clock counts research turns. These are its lengths of time, and its times in words."""

from timescoop.engine.names import plural

AN_HOUR, A_DAY, A_WEEK = 4, 96, 672
A_YEAR = 366 * A_DAY
# The length of a research turn.
_MINUTES = 15


def day_and_time(clock: int) -> tuple[int, int, int]:
    """The day, from 1, and the hour and minute."""
    day, turn = divmod(clock, A_DAY)
    return day + 1, turn // AN_HOUR, turn % AN_HOUR * _MINUTES


def clock_at(day: int, hour: int, minute: int) -> int:
    return (day - 1) * A_DAY + hour * AN_HOUR + minute // _MINUTES


def time_of(clock: int) -> str:
    day, hour, minute = day_and_time(clock)
    return f"Day {day}, {hour:02}:{minute:02}"


def span(turns: int) -> str:
    """So many research turns, as in `1 day 2 hours`."""
    parts, minutes = [], turns * _MINUTES
    for unit, length in (("week", A_WEEK * _MINUTES), ("day", A_DAY * _MINUTES), ("hour", 60), ("minute", 1)):
        count, minutes = divmod(minutes, length)
        if count:
            parts.append(plural(count, unit))
    return " ".join(parts)
