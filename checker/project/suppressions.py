"""Comments that switch rules off: `cxcheck: disable-next-line long-sentence -- a quotation`."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from checker.errors import CxcheckError, unknown
from checker.readers.blocks import Comment
from checker.readers.document import Document
from checker.result import Finding, Passage

_DIRECTIVE = re.compile(r"cxcheck(?:\s*:\s*|[\s-](?=disable|enable))(\S+)(.*)", re.DOTALL | re.IGNORECASE)
_ACTIONS = ("disable", "enable", "disable-line", "disable-next-line", "disable-file")
#: Stands for every rule, where a comment names none.
ALL = "all rules"

Place = tuple[int, int]
_END: Place = (1 << 62, 0)


@dataclass
class Suppression:
    comment: Comment
    rule: str
    start: Place
    end: Place = _END
    #: For a line: a finding that runs over it is hidden too, wherever it starts.
    is_line: bool = False
    #: Rules that were switched on again inside a region that is off for all.
    but: dict[str, Place] = field(default_factory=dict)
    is_used: bool = False

    def touches(self, passage: Passage) -> bool:
        return self.start < (passage.end_line, passage.end_column) and (passage.line, passage.column) < self.end


def suppressions_of(document: Document, known: Collection[str]) -> list[Suppression]:
    found: list[Suppression] = []
    regions: dict[str, Suppression] = {}
    starts = [block.slices[0].source_start for block in document.blocks]
    for comment in sorted(document.comments, key=lambda comment: comment.start):
        if not (directive := _DIRECTIVE.fullmatch(comment.text)):
            continue
        here = document.lines.place(comment.start)
        action, rules = directive[1].lower(), re.split(r"\s(?:--|—|–)", directive[2])[0].replace(",", " ").split()
        for what, name, choices in (("instruction", action, _ACTIONS), *(("rule", rule, known) for rule in rules)):
            if name not in choices:
                raise CxcheckError(f"{document.path}:{here[0]}: {unknown(what, name, choices)}")
        if action == "enable":
            for rule in rules or list(regions):
                if rule in regions:
                    regions.pop(rule).end = here
                elif ALL in regions:
                    regions[ALL].but.setdefault(rule, here)
            continue
        line = _next_line(document, starts, comment) if action == "disable-next-line" else here[0]
        for rule in rules or [ALL]:
            if action.endswith("line"):
                found.append(Suppression(comment, rule, (line, 0), (line + 1, 0), is_line=True))
            else:
                found.append(Suppression(comment, rule, here if action == "disable" else (0, 0)))
                if action == "disable":
                    if rule in regions:
                        regions[rule].end = here
                    regions[rule] = found[-1]
    return found


def _next_line(document: Document, starts: Sequence[int], comment: Comment) -> int:
    """The next line that has prose: markup and blank lines often lie between."""
    own = document.lines.place(comment.end - 1)[0]
    index = bisect_right(starts, comment.end)
    for block in document.blocks[max(index - 1, 0) : index + 2]:
        for piece in block.slices[bisect_left(block.slices, comment.end, key=lambda piece: piece.source_start) :]:
            line = document.lines.place(piece.source_start)[0]
            if line > own and not document.source[piece.source_start : piece.source_end].isspace():
                return line
    return own + 1


def hidden(findings: Sequence[Finding], suppressions: Sequence[Suppression]) -> set[int]:
    """The `id` of each finding that a comment hides. Marks those comments as used."""
    by_line = defaultdict(list)
    for finding in findings if suppressions else ():
        for line in range(finding.line, finding.end_line + 1):
            by_line[line].append(finding)
    ordered = sorted(findings, key=_start)
    gone = set()
    for s in suppressions:
        region = slice(bisect_left(ordered, s.start, key=_start), bisect_left(ordered, s.end, key=_start))
        for finding in by_line[s.start[0]] if s.is_line else ordered[region]:
            if s.rule in (ALL, finding.rule) and _start(finding) < s.but.get(finding.rule, _END):
                gone.add(id(finding))
                s.is_used = True
    return gone


def _start(finding: Finding) -> Place:
    return finding.line, finding.column
