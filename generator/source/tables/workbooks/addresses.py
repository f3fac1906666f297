"""Converts a spreadsheet's names for its cells, as in B7."""

from generator.source.diagnostics import Failed, Place, error


def column_letter(column: int) -> str:
    return (column_letter((column - 1) // 26) + chr(65 + (column - 1) % 26)) if column else ""


def column_number(cell: str) -> int:
    number = 0
    for letter in filter(str.isalpha, cell.upper()):
        number = 26 * number + ord(letter) - 64
    return number


def bad_cell(place: Place, cause: str, hint: str) -> Failed:
    return error(place, f"row {place.line}, column {column_letter(place.column)}: {cause}", hint)
