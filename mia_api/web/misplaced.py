"""Telling a caller that a field of the body is in the query, or the other way round."""

from collections.abc import Collection, Mapping

from mia_api.web.faults import Fault, Invalid

Names = Mapping[str, Collection[str]]  # by webargs's locations, such as "json" and "query"

_MISTAKES = (
    ("query", "json", "Belongs in the JSON body, not in the URL's query."),
    ("json", "query", "Belongs in the URL's query, not in the body."),
)


def refuse_misplaced(sent: Names, taken: Names) -> None:
    for place, other_place, why in _MISTAKES:
        known = list(taken.get(place, ()))
        names = [name for name in taken.get(other_place, ()) if name not in known]
        if misplaced := [name for name in names if name in sent[place]]:
            fault = Fault("unknown", why, choices=known)
            raise Invalid({name: [fault] for name in misplaced}, in_body=place == "json")
