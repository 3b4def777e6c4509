"""`make tables`: solve the whole games again, and write their chances."""

import json

from mia_api.bots.solver.game import FILE, MOST_LIVES, SOLVED, solve

tables = []
for name, rules in SOLVED.items():
    rows = (
        f'  "{lives}": {json.dumps([each and round(each, 8) for each in chances])}'
        for lives, chances in solve(rules, MOST_LIVES).items()
    )
    tables.append(f' "{name}": {{\n' + ",\n".join(rows) + "\n }")
FILE.write_text("{\n" + ",\n".join(tables) + "\n}\n")
