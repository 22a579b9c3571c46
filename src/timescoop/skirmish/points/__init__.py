"""Points values. The book has none, on purpose: these are ours, and are only ever a guide."""
