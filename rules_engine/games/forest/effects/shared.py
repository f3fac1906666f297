"""Tags and tokens that effects in several files use."""

from rules_engine.games.forest.parts.traits import TileToken

FIREPROOF = "fireproof"
WATER = "water"  # A player can fetch it here.
# A tile that works once has done so.
SHUT = TileToken("shut", survives_wreck=False)
# For bots, on an effect that they do not know by name.
DELAYS = "delays"  # It holds monsters up.
INVITES = "invites"  # A player gains by walking here.
