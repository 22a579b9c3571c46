"""What a special rule attaches to. The rules themselves are in abilities/."""
