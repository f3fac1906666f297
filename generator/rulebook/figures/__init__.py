"""Makes a rulebook's pictures: played examples, diagrams and image files."""
