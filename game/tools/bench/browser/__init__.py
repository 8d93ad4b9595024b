"""The areas of `bench --browser`. Each `measure` is given a `Rig`.

An area that sets `USES_HOT_CODE` is measured twice: compiled, and interpreted.
"""
