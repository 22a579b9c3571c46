"""What the page is sent: the view, and answers to its questions. It holds no rules of its own."""
