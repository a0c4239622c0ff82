from api_schema import pages
from games.play.matches import api
from games.play.sockets import backlog

_USUAL = pages.PAGE_SIZE, api.EVENTS_PER_PAGE, backlog.EVENTS_PER_FRAME


def set_page_sizes(size):
    """Of lists, events and frames. None puts them back."""
    sizes = [size] * 3 if size else _USUAL
    pages.PAGE_SIZE, api.EVENTS_PER_PAGE, backlog.EVENTS_PER_FRAME = sizes
