"""A saved story in a few words, so that slots can be told apart."""

from pathlib import PurePosixPath

from game.campaign.saves import Save, date_text
from game.content.library import Library
from game.content.names import named


def place_name(library: Library, save: Save) -> str:
    progress = save.progress
    place = named(library, "place", PurePosixPath(progress.place.map).stem)
    # During a leg, the place is where walking resumes. One played again leaves from there too.
    leg = progress.itinerary[0] if progress.itinerary else None
    key = f"slots.at_{leg.kind}" if leg and not leg.again else ""
    return library.text(key, place=place) if key in library.strings else place


def summary(library: Library, save: Save) -> str:
    """Where, who, and for how long and when it was played: a line each."""
    return library.joined("\n", (place_name(library, save), who_and_when(library, save)))


def who_and_when(library: Library, save: Save) -> str:
    party = library.joined(
        "ui.list_separator", (named(library, "name", each.id) for each in save.progress.party)
    )
    minutes = round(save.progress.tally.seconds / 60)
    played = library.text(
        "slots.played_on" if save.date else "slots.played", minutes=minutes, date=date_text(save.date)
    )
    return library.joined("\n", (party, played))
