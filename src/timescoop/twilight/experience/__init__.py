"""Experience: the ledger, the awards, and the ways to learn and to buy."""
