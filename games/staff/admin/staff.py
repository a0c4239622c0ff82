"""Staff accounts and groups, for superusers."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.db import transaction
from django.db.models import QuerySet
from django.forms import CheckboxSelectMultiple
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import URLPattern, reverse
from django.utils.html import format_html
from unfold.forms import AdminPasswordChangeForm, UserChangeForm, UserCreationForm

from games.staff import superusers
from games.staff.admin.base import Guarded
from games.staff.groups import MODERATORS, SUPPORT

_LAST_SUPERUSER = (
    "Nothing changed: that would leave no active superuser to manage staff."
    " Make somebody else a superuser first."
)

admin.site.unregister([User, Group])


class _InTurn(Guarded):
    """One change at a time, so that a form sent twice is checked against the first's result."""

    def get_urls(self) -> list[URLPattern]:
        urls: list[URLPattern] = super().get_urls()
        for url in urls:
            url.callback = _in_turn(url.callback)
        return urls


def _in_turn(view: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(view)
    def waiting(request: HttpRequest, *args: Any, **arguments: Any) -> Any:
        if request.method != "POST" or not request.user.is_staff:
            return view(request, *args, **arguments)
        try:
            with transaction.atomic():
                superusers.hold_staff()
                return view(request, *args, **arguments)
        except superusers.LastSuperuser:
            messages.error(request, _LAST_SUPERUSER)
            return HttpResponseRedirect(request.get_full_path())

    return waiting


class _PasswordForm(AdminPasswordChangeForm):  # type: ignore[misc]
    def save(self, commit: bool = True) -> Any:
        with superusers.keeping_one():  # this form can also switch a password off
            return super().save(commit)


@admin.register(User)
class StaffAdmin(_InTurn, auth_admin.UserAdmin):  # type: ignore[type-arg]
    form = UserChangeForm
    add_form = UserCreationForm
    change_password_form = _PasswordForm
    list_display = ("username", "is_active", "is_superuser", "last_login")
    search_fields = ("username",)
    filter_horizontal = ()
    readonly_fields = ("new_password",)
    add_fieldsets = ((None, {"fields": ("username", "password1", "password2", "groups")}),)
    # Django's own page shows the start of the password's hash.
    fieldsets = (
        (None, {"fields": ("username", "new_password", "is_active", "is_superuser", "groups")}),
    )

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"groups": Group.objects.filter(name=MODERATORS)}

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **options: Any
    ) -> Any:
        form: Any = super().get_form(request, obj, change=change, **options)
        if groups := form.base_fields.get("groups"):
            groups.widget = CheckboxSelectMultiple(choices=groups.choices)
            groups.help_text = "Support exports and erases accounts. Moderators do the rest."
        return form

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff = True  # players are not users, so there is no other kind
        with superusers.keeping_one():
            obj.save()

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        with superusers.keeping_one():
            obj.delete()

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        with superusers.keeping_one():
            queryset.delete()

    @admin.display(description="Password")
    def new_password(self, user: User) -> str:
        url = reverse("admin:auth_user_password_change", args=[user.pk])
        return format_html('<a class="m-link" href="{}">Set a new password</a>', url)


@admin.register(Group)
class GroupAdmin(_InTurn, auth_admin.GroupAdmin):
    """The server's own groups cannot be changed here: the next migration would undo it."""

    def has_change_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return not _is_built_in(obj) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return not _is_built_in(obj) and super().has_delete_permission(request, obj)


def _is_built_in(group: Group | None) -> bool:
    return group is not None and group.name in (MODERATORS, SUPPORT)
