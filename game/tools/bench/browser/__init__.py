"""The areas of `bench --browser`. Each `measure` is given a Chromium and the address of the bundle."""
