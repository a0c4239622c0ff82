from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2(Argon2PasswordHasher):
    """Argon2id on one core and 32 MiB, so that a burst of sign-ins cannot crowd out play."""

    memory_cost = 32 * 1024
    parallelism = 1
