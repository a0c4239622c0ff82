"""The bodies of requests about rooms. `rules` has a field for each option of the engine."""

import re
from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from ai.levels import LEVELS
from api_schema.inputs import Flag, Id, Input, Query, Text, Whole, Word
from api_schema.problems import invalid
from games.core.models.kinds import KINDS
from games.core.models.rooms import MODES
from games.engine.options import Option, Value
from games.engine.rules import DECLARED, PRESETS, Rules, unmet_need
from games.play.rooms.opening import RoomPlan
from games.play.rooms.reactions import REACTIONS
from games.proof.shuffle import ENTROPY_PATTERN


class ListedNumber(Whole):
    def __init__(self, option: Option, **options: Any) -> None:
        super().__init__(**options)
        self.numbers = option.values

    def to_internal_value(self, data: Any) -> int:
        if (number := super().to_internal_value(data)) not in self.numbers:
            detail = _("Choose one of: {choices}.").format(choices=_listed(self.numbers))
            raise ValidationError(detail, "invalid_choice")
        return number


def _field_for(option: Option) -> Any:
    values = option.values
    described: dict[str, Any] = {"required": False, "help_text": option.explanation}
    if isinstance(values, range):
        return Whole(min_value=values[0], max_value=values[-1], **described)
    if option.kind is int:
        return ListedNumber(option, **described)
    return Flag(**described) if option.kind is bool else Word(values, **described)


RulesInputSerializer = type(
    "RulesInputSerializer", (Input,), {name: _field_for(each) for name, each in DECLARED.items()}
)


def option_filters() -> dict[str, Any]:
    """The fields of a query string, whose values are all text."""
    return {name: _filter_for(option) for name, option in DECLARED.items()}


def _filter_for(option: Option) -> Any:
    if option.kind is bool:
        return serializers.BooleanField(required=False, allow_null=True)
    if option.kind is int:
        least, most = int(min(option.values)), int(max(option.values))
        return serializers.IntegerField(min_value=least, max_value=most, required=False)
    return Word(option.values, required=False)


def overridden(rules: Rules, changes: dict[str, Any]) -> Rules:
    """Apply what `RulesInputSerializer` has read, unless the options do not go together."""
    rules = rules._replace(**changes)
    if need := unmet_need(rules):
        detail = _("With this, {option} must be one of: {choices}.")
        choices = _listed(need.values)
        raise invalid(
            f"rules.{need.option}", "needs", detail.format(option=need.other, choices=choices)
        )
    return rules


def _listed(values: Sequence[Value]) -> str:
    return ", ".join(str(value).lower() for value in values)


LEAST_TURN_SECONDS = 5
MOST_TURN_SECONDS = 86_400
LEAST_PASS_SECONDS = 2
MOST_PASS_SECONDS = 60
PUBLIC_TURN_SECONDS = range(10, 121)
LISTED_TURN_SECONDS = 30


class GameInputSerializer(Input):
    rules = RulesInputSerializer(required=False)
    turn_seconds = Whole(
        min_value=0,
        max_value=MOST_TURN_SECONDS,
        required=False,
        help_text="0 for no clock or, in `online` rooms, at least 5. If `listed`, 10 to 120.",
    )
    pass_seconds = Whole(
        min_value=0,
        max_value=MOST_PASS_SECONDS,
        required=False,
        help_text="The time to throw in or say `done`: 0 for `turn_seconds`, or at least 2.",
    )


class SettingsInputSerializer(GameInputSerializer):
    listed = Flag(required=False, help_text="Anyone may find this `online` room, sit and watch.")


class RoomInputSerializer(SettingsInputSerializer):
    mode = Word(MODES)
    preset = Word(PRESETS, "The defaults for `rules`; `duel` if absent.", required=False)
    bots = serializers.ListField(
        child=Word(LEVELS), max_length=5, required=False, help_text="For the last seats."
    )
    resume = Flag(required=False, help_text="Return the saved game of this mode and rules, if any.")

    def validate(self, attrs: dict[str, Any]) -> RoomPlan:
        rules, bots = PRESETS[attrs.pop("preset", "duel")], tuple(attrs.pop("bots", ()))
        return revised(RoomPlan(attrs.pop("mode"), rules, bots), attrs)


def revised(plan: RoomPlan, changes: dict[str, Any]) -> RoomPlan:
    """Apply what `SettingsInputSerializer` has read, unless the result makes no sense."""
    rules = overridden(plan.rules, changes.get("rules", {}))
    plan = plan._replace(**changes)._replace(rules=rules)
    kind = KINDS[plan.mode]
    if plan.bots and kind.hot_seat:
        raise invalid("bots", "not_for_this_mode", _("There are no bots on one device."))
    if len(plan.bots) >= plan.rules.seats:
        raise invalid("bots", "max_length", _("That leaves no seat for you."))
    for clock in ("turn_seconds", "pass_seconds"):
        if getattr(plan, clock) and not kind.has_clocks:
            raise invalid(clock, "not_for_this_mode", _("Only online rooms have clocks."))
    if plan.listed:
        if not kind.can_be_listed:
            raise invalid("listed", "not_for_this_mode", _("Only online rooms can be listed."))
        if not plan.turn_seconds and "turn_seconds" not in changes:
            plan = plan._replace(turn_seconds=LISTED_TURN_SECONDS)
        if plan.turn_seconds not in PUBLIC_TURN_SECONDS:
            detail = _("At a listed table, a turn lasts 10 to 120 seconds.")
            raise invalid("turn_seconds", "out_of_range", detail)
    if 0 < plan.turn_seconds < LEAST_TURN_SECONDS:
        raise invalid("turn_seconds", "min_value", _("A turn lasts at least 5 seconds."))
    if 0 < plan.pass_seconds < LEAST_PASS_SECONDS:
        raise invalid("pass_seconds", "min_value", _("A pass lasts at least 2 seconds."))
    if plan.resume and not kind.is_saved_game:
        raise invalid("resume", "not_for_this_mode", _("Online rooms are not saved games."))
    return plan


class EntropyField(Text):
    """Taken exactly as written, because that text is what shuffles the deck."""

    # Not a RegexField itself: one that may be blank is described as a `oneOf`.
    default_error_messages = serializers.RegexField.default_error_messages

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_blank=True, trim_whitespace=False, **options)

    def to_internal_value(self, data: Any) -> str:
        if not re.fullmatch(ENTROPY_PATTERN, entropy := super().to_internal_value(data)):
            self.fail("invalid")
        return entropy


class ReadyInputSerializer(Input):
    commitment = Text(max_length=128, help_text="The room's `next_commitment`.")
    entropy = EntropyField(
        required=False, help_text="Fresh random lower-case hex, up to 64 digits."
    )
    only_if_first = Flag(
        required=False,
        help_text="Refuse if other entropy came first, as from another of the player's devices.",
    )
    abandon = Id(required=False, help_text="The unfinished match that a new round would end.")

    def validate_commitment(self, commitment: str) -> str:
        return commitment.lower()


class JoinInputSerializer(Input):
    seat = Whole(
        min_value=0,
        max_value=5,
        required=False,
        help_text="A free seat, or else the lowest. The caller's own comes first.",
    )


class BotInputSerializer(Input):
    bot = Word(LEVELS)


class ReactionInputSerializer(Input):
    code = Word(REACTIONS)


class OccupantField(serializers.CharField):
    def to_internal_value(self, data: Any) -> Any:
        return data if data == "bot" else Id().to_internal_value(data)


class OccupantQuery(Query):
    occupant = OccupantField(
        required=False, help_text="To clear another seat: its player's id, or `bot`."
    )
    bar = serializers.BooleanField(
        default=False, help_text="Also keep that player out of this room, for good."
    )
