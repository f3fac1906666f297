"""From a project folder to sheets and a rulebook. Only `generator.plugin` is public."""
