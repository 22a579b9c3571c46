"""The rules, one topic a module, and the moves that keep a campaign."""
