"""The companion to a game with real miniatures. It has no board: players measure, and it keeps the books."""
