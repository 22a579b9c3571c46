"""The content on offer, and the choices that turn it into one game's setup."""
