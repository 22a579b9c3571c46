"""The shape of sheets, scenes and adventures, in files and in saves alike."""
