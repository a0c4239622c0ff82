from tests.support.api import App

CREDENTIALS = {"username": "Vera.K", "password": "six of trumps leads"}


def try_sign_in(**fields):
    return App().call("POST", "/tokens", CREDENTIALS | fields)


def signed_in(**fields):
    return App(token=App().post("/tokens", CREDENTIALS | fields)["token"])
