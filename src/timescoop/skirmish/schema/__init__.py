"""The shape of content files. Lengths here are inches, as authors write them."""
