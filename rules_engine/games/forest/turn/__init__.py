"""Runs a turn: what a player may do, how monsters move, and why a move is refused."""
