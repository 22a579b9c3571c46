"""What the role-playing games share: a referee, players, their characters and sheets, and called rolls."""
