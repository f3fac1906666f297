from generator.faces.elements.shared.flow import Flow


class ColumnElement(Flow):
    """Elements one below another."""

    AXIS = 1
