"""What the scenario and model editors ask: where to start, how a draft looks, and what is wrong with it."""
