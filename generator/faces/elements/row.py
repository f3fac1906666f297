from generator.faces.elements.shared.flow import Flow


class RowElement(Flow):
    """Elements side by side."""

    AXIS = 0
