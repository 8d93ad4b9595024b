"""The rules of the jump stage, with no drawing and no clock of their own."""
