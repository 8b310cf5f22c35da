"""Builds `nominalisations.txt`: the nouns that name a verb's action."""

from training.project import command_line, open_project


def main() -> None:
    project = open_project(command_line(__doc__).parse_args())
    nouns = sorted(project.grammar.action_nouns(project))
    (project.shipped / "nominalisations.txt").write_text("\n".join(nouns) + "\n", encoding="utf-8")
    print(f"{len(nouns)} nouns")


if __name__ == "__main__":
    main()
