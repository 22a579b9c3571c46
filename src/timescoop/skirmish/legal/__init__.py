"""What a seat may do now, listed for players and bots."""
