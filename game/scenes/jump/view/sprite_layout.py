"""How the baked pictures are laid out, shared with the art generators."""

BLOCK_SIZE = (96, 88)
BLOCK_FOOT = (48, 58)

BODY_CELL = 32
BODY_PIVOT = 0.55
"""The height on the body's axis that is drawn at the middle of its cell."""
HEADINGS = 8
"""Rows of the body's sheet: directions of lean over a half turn, from +x toward -z. The last is squashes."""
LEANS = 32
"""Columns: angles of lean over a whole turn, or charges from `LEAST_CHARGE` to 1."""
LEAST_CHARGE = -7 / 24

PROP_FOOT = 18
"""Pixels of a prop's picture below the spot where it stands."""
SWAYS = 4
"""Frames of anything that sways, flickers or flows."""
