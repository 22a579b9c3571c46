"""The chance of success under best play. This is a second statement of the rules, and is tested against the first.

Three facts keep it small. A die matters only for its colour and its symbol. A symbol that is not needed, or is
showing more often than needed, is a blank. And a needed symbol is never worse than a blank, so a re-roll is settled
by which needed symbols are kept: it rolls as many of the other dice as it may. docs/challenge.md has the method.
"""
