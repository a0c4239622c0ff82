"""The texts that need translating, and the catalogues that hold them, read without gettext."""

import ast
import gettext
import re
from pathlib import Path

from django.utils.translation.template import templatize

ROOT = Path(__file__).parents[2]
LANGUAGES = ("ru", "uk")
_STRING = r"""(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""

# Django REST framework's own catalogues lack these.
BORROWED = {
    "Ensure this field has at least {min_length} elements.",
    "Ensure this field has no more than {max_length} elements.",
    "Must be a valid UUID.",
    "Must be a valid boolean.",
    "Not a valid string.",
}


def texts_in_source():
    texts = set(BORROWED)
    for package in ("accounts", "api_schema", "games"):
        for file in (ROOT / package).rglob("*"):
            if "admin" not in file.relative_to(ROOT).parts:
                texts.update(_texts_in(file))
    return texts


def _texts_in(file):
    if file.suffix == ".html":
        calls = re.findall(rf"(?:gettext|\b_)\(u?({_STRING})", templatize(file.read_text()))
        yield from map(ast.literal_eval, calls)
    elif file.suffix == ".py":
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]):
                    if name == "_" or "gettext" in name:
                        yield text


def catalogue(language, suffix):
    return ROOT / "api_schema/locale" / language / "LC_MESSAGES" / f"django.{suffix}"


def written(language):
    po = re.sub(r'"\n"', "", catalogue(language, "po").read_text())
    pairs = re.findall(rf"^msgid ({_STRING})\nmsgstr ({_STRING})", po, re.MULTILINE)
    return {ast.literal_eval(text): ast.literal_eval(said) for text, said in pairs if text != '""'}


def compiled(language):
    with catalogue(language, "mo").open("rb") as mo:
        return {text: said for text, said in gettext.GNUTranslations(mo)._catalog.items() if text}
