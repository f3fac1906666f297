"""Reads the colours and effects of a layout, and recolours drawings for tints and for low ink."""
