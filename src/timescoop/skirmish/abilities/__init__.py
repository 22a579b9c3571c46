"""Special abilities and weapon effects, as plug-ins on the hooks in `plugin`."""
