"""The book's way of writing a task: what it says, and reading it as people type it."""
