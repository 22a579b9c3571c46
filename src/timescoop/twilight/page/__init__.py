"""The view, and answers to the page's questions."""
