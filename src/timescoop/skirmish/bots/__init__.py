"""Computer opponents. Everything is valued in victory points.

To follow one decision, start at `greedy`. It reads the table (`position`), ranks its models (`waiting`), and weighs
what the likeliest could do (`plans`): shoot (`shots`), do a deed (`chores`), or move (`moving`) to one of many points
(`spots`), each valued by `standing`. `search` does the same on a deeper reading (`foresight`), and tries the enemy's
`replies`. `reasons` puts a choice into words.
"""
