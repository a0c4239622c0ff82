import pytest
from django.contrib.auth.models import Group, User
from django.test import Client


def signed_in(user):
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def moderator(db):
    user = User.objects.create(username="anna", is_staff=True)
    user.groups.add(Group.objects.get(name="Moderators"))
    return signed_in(user)


@pytest.fixture
def superuser(db):
    return signed_in(User.objects.create(username="root", is_staff=True, is_superuser=True))
