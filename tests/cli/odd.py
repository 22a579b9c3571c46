"""A model whose names would upset a page, a terminal or a spreadsheet that took them for more than text."""

ODD_NAME = """Zoë "<b>" O'Neil / 博士 [red] :smile:"""
ODD_MODEL = f"""
[[models]]
name = '''{ODD_NAME}'''
faction = "hero"
move = 6
def = 3
hits = 1
str = 3
agi = 3
int = 7
morale = 7
weapons = [{{ name = "=1+1" }}]

[[weapons]]
name = "=1+1"
range = 7.5
hit = 4
str = 3
"""
