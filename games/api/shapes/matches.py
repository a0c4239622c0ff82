from rest_framework.serializers import (
    BooleanField,
    CharField,
    DateTimeField,
    IntegerField,
    ListField,
    UUIDField,
)

from api_schema.openapi import Output, page_of
from games.api.shapes.common import RulesSerializer, SeatShape, numbers, texts, word
from games.engine.cards import SUITS
from games.engine.checks import PHASE_MOVES
from games.engine.moves import ABANDON_REASONS, MOVE_TYPES
from games.models.matches import MATCH_STATUSES
from games.models.rooms import MODES

PHASES = (*PHASE_MOVES, "over")
EFFECTS = ("drew", "trump_shown", "discarded", "picked_up", "went_out", "hand_over", "match_over")


class TablePairSerializer(Output):
    attack = CharField()
    defence = CharField(allow_null=True)


class HandSerializer(Output):
    number = IntegerField()
    dealer = IntegerField()
    trump = word(SUITS)
    trump_card = CharField()
    talon = IntegerField(help_text="Cards left to draw, the trump card included.")
    discarded = IntegerField()
    phase = word(PHASES)
    turn = IntegerField(allow_null=True)
    opener = IntegerField()
    attacker = IntegerField()
    defender = IntegerField()
    limit = IntegerField(help_text="The most attack cards that this bout may hold.")
    table = TablePairSerializer(many=True)


class SummarySeatSerializer(SeatShape):
    penalties = IntegerField()


class MatchSeatSerializer(SummarySeatSerializer):
    count = IntegerField(help_text="Cards held.")
    known = texts("Held cards that everybody has seen.")
    out = BooleanField()


class AnswerSerializer(Output):
    target = CharField()
    cards = texts("The held cards that beat the target.")


class LegalSerializer(Output):
    attack = texts("Cards that could be part of an `attack`. A lead is of one rank.")
    attack_max = IntegerField()
    beat = AnswerSerializer(many=True)
    transfer = texts()
    take = BooleanField()
    done = BooleanField()
    resign = BooleanField()
    deal = BooleanField()


class ScoreSerializer(Output):
    hand = IntegerField()
    durak = IntegerField(allow_null=True, help_text="Null for a draw.")
    ending = word(("played_out", "stalemate", "resigned"))


class ResultSerializer(Output):
    status = word(MATCH_STATUSES)
    scorecard = ScoreSerializer(many=True)
    winners = numbers()


class MatchShape(ResultSerializer):
    id = UUIDField()
    room_id = UUIDField()
    rules = RulesSerializer()
    seq = IntegerField(help_text="The newest entry. Send it as `after` with a move.")


class MatchSerializer(MatchShape):
    """A match as one seat sees it."""

    head = CharField(help_text="The newest entry's hash.")
    commitment = CharField()
    entropy = texts("One for each seat.")
    secrets = texts("One for each ended hand.")
    deadline = DateTimeField(allow_null=True, help_text="When the clock moves for the turn's seat.")
    deal_at = DateTimeField(
        allow_null=True, help_text="When the server deals, if the host has not."
    )
    you = IntegerField(allow_null=True)
    cards = texts()
    hand = HandSerializer()
    seats = MatchSeatSerializer(many=True)
    legal = LegalSerializer()


class MatchSummarySerializer(MatchShape):
    mode = word(MODES)
    your_seats = numbers()
    seats = SummarySeatSerializer(many=True)
    started_at = DateTimeField()
    ended_at = DateTimeField(allow_null=True)


class EntrySerializer(Output):
    seq = IntegerField()
    type = word(MOVE_TYPES)
    seat = IntegerField(allow_null=True)
    cards = texts()
    target = CharField(allow_null=True)
    reason = word(ABANDON_REASONS, allow_null=True)
    by = word(("player", "bot:LEVEL", "clock", "moderator", "system"))
    at = CharField(help_text="An RFC 3339 time. It is hashed as this exact text.")
    hash = CharField()


class EffectSerializer(Output):
    type = word(EFFECTS)
    seat = IntegerField(allow_null=True)
    count = IntegerField()
    cards = texts("Only those that the viewer may know.")


class EventSerializer(EntrySerializer):
    phase = word(PHASES)
    turn = IntegerField(allow_null=True)
    defender = IntegerField()
    effects = EffectSerializer(many=True)


class PlayedSerializer(Output):
    events = EventSerializer(many=True)
    match = MatchSerializer()


class SignatureSerializer(Output):
    public_key = CharField()
    value = CharField()


class RecordSerializer(Output):
    format = CharField()
    match = CharField(help_text="The match's id. It is hashed as this exact text.")
    rules = RulesSerializer()
    bots = ListField(child=CharField(allow_null=True))
    commitment = CharField()
    entropy = texts()
    secrets = texts()
    log = EntrySerializer(many=True)
    result = ResultSerializer()
    signature = SignatureSerializer()
    players = ListField(child=CharField(allow_null=True), help_text="Names. They are not signed.")


class KeySerializer(Output):
    public_key = CharField(help_text="Ed25519, in hex.")
    retired = BooleanField(help_text="It signs no new records.")


EVENT_PAGE = page_of(EventSerializer)
KEY_PAGE = page_of(KeySerializer)
MATCH_PAGE = page_of(MatchSummarySerializer)
