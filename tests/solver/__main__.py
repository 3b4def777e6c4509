"""`make tables`: solve every variant of the round, ship the tables and draw their picture."""

from pathlib import Path

from mia_api.bots.tables import ARCHIVE, OPENING, table_for, table_name
from mia_api.rules.settings import Settings
from tests.solver.archive import VARIANTS, write
from tests.solver.picture import draw
from tests.solver.round import Rules, solve

PICTURE = Path(__file__).parents[2] / "docs" / "equilibrium.png"

tables = {}
for settings in VARIANTS:
    tables[settings] = solve(Rules.of(settings))
    print(f"{tables[settings][OPENING].worth:.6f} to the opener in {table_name(settings)}")
write(tables, ARCHIVE)
draw(table_for(Settings()), PICTURE)
print(f"Wrote {ARCHIVE} and {PICTURE}")
