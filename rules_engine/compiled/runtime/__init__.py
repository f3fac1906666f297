"""What generated code calls. `machine.py` gives each game its own copy of these functions and of `memory`.

They are written in the part of Python that `native.py` turns into machine code: whole numbers, the arrays of `memory`,
`if`, `while`, `for` over a range or a slice, and calls. Their names share one space. What follows `raise`, and what
stands under `if TELLS`, only ever runs as Python.
"""
