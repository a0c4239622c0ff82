import re

import pytest

from tests.api_schema.catalogues import LANGUAGES, compiled, texts_in_source, written
from tests.support.sockets import Socket

each_language = pytest.mark.parametrize("language", LANGUAGES)
CYRILLIC = re.compile("[а-я]", re.IGNORECASE)


def placeholders(text):
    return sorted(re.findall(r"\{\w*\}|%\(\w+\)\w|%\w", text))


@each_language
def test_every_text_is_translated_and_none_is_left_over(language):
    translations = written(language)
    assert translations.keys() == texts_in_source()
    for text, said in translations.items():
        assert CYRILLIC.search(said), text
        assert placeholders(said) == placeholders(text), text


@each_language
def test_the_compiled_catalogue_is_fresh(language):
    assert compiled(language) == written(language), "run: msgfmt django.po -o django.mo"


@pytest.mark.parametrize(
    ("accepted", "detail"),
    [
        ("ru-RU,ru;q=0.9", "Некорректный запрос."),
        ("de, uk;q=0.8, ru;q=0.5", "Некоректний запит."),
        ("de", "The request is not valid."),
    ],
)
def test_a_problem_is_told_in_the_accepted_language(vera, accepted, detail):
    answer = vera.call("POST", "/rooms", {}, headers={"Accept-Language": accepted})
    assert (answer.body["code"], answer.body["detail"]) == ("invalid", detail)


@each_language
@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/rooms", {"mode": 1, "resume": 1, "turn_seconds": "", "bots": ["easy"] * 6, "rules": 1}),
        ("/rooms", {"preset": "x", "turn_seconds": -1, "bots": 1, "rules": {"seats": 7}}),
        ("/rooms", {"mode": "online", "bots": [None, "", "\0"]}),
        ("/tokens", {"username": "v" * 65, "password": ""}),
        ("/me/credentials", {"username": "12345", "password": "12345"}),
    ],
)
def test_the_libraries_texts_are_translated_too(vera, language, path, body):
    errors = vera.call("POST", path, body, headers={"Accept-Language": language}).body["errors"]
    assert len(errors) > 1
    assert [error for error in errors if not CYRILLIC.search(error["detail"])] == []


def test_each_socket_has_its_own_language(node):
    vera = node.guest()
    room = vera.open_room()
    with (
        Socket(node, room["id"], additional_headers={"Accept-Language": "uk"}) as ukrainian,
        Socket(node, room["id"], additional_headers={"Accept-Language": "ru"}) as russian,
    ):
        said = []
        for socket in (ukrainian.hello(vera.token), russian.hello(vera.token)):
            socket.send(type="ping", colour="red")
            problem = socket.until(lambda frame: frame["problem"])["problem"]
            said.append((problem["detail"], problem["errors"][0]["detail"]))
    assert said == [
        ("Некоректний запит.", "Такого поля немає."),
        ("Некорректный запрос.", "Такого поля нет."),
    ]
