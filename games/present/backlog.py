"""A run of events that is too long for one frame or reply, and is told in parts."""

from collections.abc import Sequence

from games.present.matches import MatchJson, match_view, table_view
from games.proof.replay import Step
from games.store import read
from games.store.loaded import LoadedMatch
from games.store.viewer import Viewer


def view_after(steps: Sequence[Step], match: LoadedMatch, viewer: Viewer) -> MatchJson:
    """The view that goes with these steps. If the match is past them, it offers no move."""
    if not steps or steps[-1].entry.seq == match.seq:
        return match_view(match, viewer)
    earlier = match.at(read.position_at(match, steps[-1].entry.seq))
    return {**match_view(earlier, viewer), "legal": table_view(earlier)["legal"]}
