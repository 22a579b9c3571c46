"""The core rules, one topic a module. None of them names a model or a scenario."""
