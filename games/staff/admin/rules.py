from games.engine.rules import ALWAYS_WRITTEN, Rules, written

_LATER_OPTIONS = {
    "opening_limit": ("First bouts", "Five cards at most, until one is beaten"),
    "opening_transfer": ("Transfers in the first bout", "Not allowed"),
    "show_trump": ("Transfers by showing a trump", "Allowed"),
    "teams": ("Teams", "Even seats against odd seats"),
    "throw_order": ("Throwing in", "Everyone at once"),
    "next_leader": ("The last hand's durak", "Defends first"),
}
_LABELS = {name: label for name, (label, _) in _LATER_OPTIONS.items()} | {
    "transfer": "Transfers",
    "throw_in": "Who throws in",
    "refill": "Drawing order",
    "opening_limit": "Most cards in the first bouts",
}


def in_words(rules: Rules) -> dict[str, str]:
    """A house rule is named only where it is on."""
    limit = rules.penalty_limit
    return {
        "Seats": str(rules.seats),
        "Deck": f"{rules.deck} cards",
        "Transfers": "Allowed" if rules.transfer else "Not allowed",
        "Who throws in": "Everyone" if rules.throw_in == "all" else "The defender's neighbours",
        "Drawing order": rules.refill.replace("_", " ").capitalize(),
        "Match length": f"Until someone has lost {limit}" if limit else "One hand",
    } | dict(
        _LATER_OPTIONS.get(name, (name, str(value)))
        for name, value in written(rules).items()
        if name not in ALWAYS_WRITTEN
    )


def in_brief(rules: Rules) -> str:
    """The size of the game, then whatever is not as in a plain duel."""
    plain = in_words(Rules(seats=rules.seats, deck=rules.deck))
    unusual = [
        f"{name}: {it.lower()}" for name, it in in_words(rules).items() if plain.get(name) != it
    ]
    return ". ".join([f"{rules.seats} seats, {rules.deck} cards", *unusual])


def label_of(option: str) -> str:
    return _LABELS.get(option, option.replace("_", " ").capitalize())
