"""Knows the outline to which a piece is cut or folded, and carries its art past that outline as bleed."""
