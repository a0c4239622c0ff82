"""The cells of lists, for templates."""

from django import template

from games.staff.admin import cells, matches, once, trail

register = template.Library()

register.filter("ago", cells.ago)
register.filter("badge", cells.badge)
register.filter("company", cells.company)
register.filter("moment", cells.moment)
register.filter("player_link", cells.player_link)
register.filter("report_badge", cells.report_badge)
register.filter("room_kind", cells.room_kind)
register.filter("room_link", cells.room_link)
register.filter("short", cells.short)
register.filter("standing", cells.standing)
register.filter("match_state", matches.state_of)
register.filter("deed", trail.deed)
register.filter("subjects", trail.subjects)
register.filter("once", once.once)
