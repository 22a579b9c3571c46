"""The referee's word: changes to a battle that come from outside its rules."""
