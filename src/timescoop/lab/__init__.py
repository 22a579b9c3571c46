"""Many games at once: who wins a scenario, how, and what would make it fair.

A study (`studies`) is run (`running`) by workers (`crews`), who each play a game at a time (`playing`). What they count
(`tallies`) is kept in the `notebook`, and read as `reports`.
"""
