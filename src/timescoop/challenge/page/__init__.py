"""What the pages are told. None of it changes a state or throws a die."""
