"""Faults in the chart that reading it does not find."""

from collections.abc import Iterator

from game.content.checking import refusal
from game.content.library import Library
from game.files.errors import ContentError, quoted
from game.scenes.rpg.chart.load import chart_record, stop_entries
from game.scenes.rpg.sim.chart import Chart


def picture_faults(library: Library, chart: Chart) -> Iterator[ContentError]:
    if not chart.stops:
        return
    if refusal(library.pictures.image, chart.image):
        yield chart_record(library).error("image", f"{quoted(chart.image)} is not a picture in the pack")
        return
    picture, records = library.pictures.image(chart.image).get_rect(), stop_entries(library)
    for stop in chart.stops.values():
        if not picture.collidepoint(stop.position):
            remedy = f"Keep it within {picture.width} by {picture.height}"
            yield records[stop.name].error("at", "is off the chart's picture", remedy)
