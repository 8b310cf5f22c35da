"""What every corpus command gives back: tables, and perhaps a picture."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from checker.errors import require

Row = Mapping[str, Any]
#: Receives a remark that does not stop the command.
Note = Callable[[str], None]


@dataclass
class Table:
    name: str
    title: str
    #: All with the same keys. It may be a stream, which can be read only once.
    rows: Iterable[Row]
    #: How the text format writes a column's numbers, if not with two decimals.
    formats: Mapping[str, str] = field(default_factory=dict)
    #: The columns that the text format shows, if not all.
    brief: Sequence[str] = ()
    #: The rows that the text format shows when there are other tables, if not all.
    shown: int | None = None

    def narrowed(self, columns: Sequence[str]) -> "Table":
        def narrow(row: Row) -> Row:
            for column in columns:
                require("column", column, row)
            return {column: row[column] for column in columns}

        return replace(self, rows=map(narrow, self.rows), brief=())


@dataclass
class Report:
    tables: list[Table]
    #: The name of the one that CSV holds.
    main: str
    #: Draws on a matplotlib `Figure`.
    plot: Callable[[Any], None] | None = None

    def table(self, name: str) -> Table:
        by_name = {table.name: table for table in self.tables}
        require("table", name, by_name)
        return by_name[name]

    def rows(self, name: str) -> list[Row]:
        return list(self.table(name).rows)
