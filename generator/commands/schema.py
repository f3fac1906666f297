"""punchboard schema"""

from argparse import ArgumentParser, Namespace

from generator.project.options import game_schema, schema


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--game", action="store_true", help="the schema of game.yaml, in place of project.yaml's")
    parser.epilog = "Save it beside project.yaml; docs/projects.md says how an editor finds it."


def run(given: Namespace) -> int:
    print((game_schema if given.game else schema).schema_bytes().decode(), end="")
    return 0
