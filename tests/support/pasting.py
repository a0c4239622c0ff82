"""What messengers and keyboards do to a value."""

FULL_WIDTH = {point: point + 0xFEE0 for point in range(0x21, 0x7F)}
ARABIC_INDIC = {ord("0") + digit: 0x0660 + digit for digit in range(10)}


def wrapped(value):
    """With something around it or hidden in it."""
    return [
        f"«{value}».",
        f"\u202a{value.upper()}\u202c\u00a0\u200b",
        f"{value[:-3]}\u00ad{value[-3:]}".translate(FULL_WIDTH | ARABIC_INDIC),
    ]


def mangled(value):
    """Those, and every other way in which a code or an id arrives."""
    return [
        *wrapped(value),
        *(value + after for after in (".", ",", "!", ")", "…", "。", " ", "\u200f", "🙂", ".See")),
        *(f"{left}{value}{right}" for left, right in ("<>", '""', "**", "__", "[]", "``")),
        f"Code: {value}, at 8",
        value.capitalize(),
        value.translate(FULL_WIDTH),
        value.replace("-", "\u2011"),
        f"{value[:-4]}\u202f{value[-4:]}",
        f"{value[:-2]}\u034f{value[-2:]}",
    ]
