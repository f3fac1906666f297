"""Turns a layout and a row into a drawing, and checks that it will print well."""
