# These words overrule Punchboard's own, in the rulebook and in the preview.
names:
  character: maker
places:
  spare_characters: a pile of their own
