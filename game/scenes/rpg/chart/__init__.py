"""The river chart: travel between the places that are lit, their medals, and the page of remembrance."""
