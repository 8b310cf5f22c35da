"""Builds `nominalisations.tsv.xz`: the nouns that name a verb's action, each with its verb."""

import lzma

from checker.syntax.action_nouns import TABLE
from training.project import command_line, open_project


def main() -> None:
    project = open_project(command_line(__doc__).parse_args())
    verbs = project.grammar.action_nouns(project)
    # Model-written corrections and additions, between commas: a noun, then its verbs if it has any.
    rows = (project.sources / "action-nouns.txt").read_text(encoding="utf-8").split(",")
    verbs |= {noun: " ".join(rest) for noun, *rest in map(str.split, rows)}
    text = "".join(f"{noun}\t{verb}\n" for noun, verb in sorted(verbs.items()))
    (project.shipped / TABLE).write_bytes(lzma.compress(text.encode("utf-8")))
    print(f"{len(verbs)} nouns, {sum(map(bool, verbs.values()))} with a verb")


if __name__ == "__main__":
    main()
