"""The bundled games. Private: they register through the `punchboard.games` entry point."""
