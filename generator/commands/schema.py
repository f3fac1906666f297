"""punchboard schema"""

from argparse import ArgumentParser, Namespace


def arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Save it beside project.yaml; docs/projects.md says how an editor finds it."


def run(given: Namespace) -> int:
    from generator.project.schema import schema_bytes

    print(schema_bytes().decode(), end="")
    return 0
