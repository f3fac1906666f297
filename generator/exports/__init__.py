"""Faces as files for other programs: pictures, Tabletop Simulator, and a contact sheet."""
