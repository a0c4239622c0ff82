"""What every page shares: nothing can be asked of a model but what its admin lists."""

import re
from collections.abc import Callable
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils import timezone
from django.views.decorators.http import require_safe
from unfold.admin import ModelAdmin

from api_schema.pasted import bare, plain, read_id

Context = dict[str, Any]
Choices = dict[str, tuple[str, Q | Callable[..., Any]]]

_SHORT_ID = re.compile("(?:room |match )?([0-9a-f]{8})")  # as the pages print one


class IdRange(NamedTuple):
    """One id, or all that begin with the same digits."""

    first: UUID
    last: UUID

    def of(self, *columns: str) -> Q:
        return Q(*((f"{column}__range", tuple(self)) for column in columns), _connector=Q.OR)


class Guarded(ModelAdmin):  # type: ignore[misc]
    """Django would filter by any column named in the URL, and so give away a secret digit by
    digit. Here only the filters in `list_filter` exist."""

    list_filter: Any = ()  # of `choice_filter`s
    list_filter_sheet = False
    list_per_page = 25
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return any(lookup == listed.parameter_name for listed in self.list_filter)

    def to_field_allowed(self, request: HttpRequest, to_field: str) -> bool:
        return bool(to_field == self.opts.pk.name)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """As typed, since a name may hold anything. Failing that, without what came with it."""
        if not (words := search_term.strip()):
            return queryset, False
        found = self.search(request, queryset, words)
        for cleaner in dict.fromkeys((plain(words), bare(words))):
            if cleaner not in ("", words) and not found.exists():
                found = self.search(request, queryset, cleaner)
        return found, False

    def search(self, request: HttpRequest, rows: QuerySet[Any], words: str) -> QuerySet[Any]:
        found: QuerySet[Any] = super().get_search_results(request, rows, words)[0]
        return found

    def route(self, pattern: str, view: Callable[..., HttpResponse], name: str) -> URLPattern:
        def permitted(request: HttpRequest, **arguments: Any) -> HttpResponse:
            if not self.has_view_permission(request):
                raise PermissionDenied
            return view(request, **arguments)

        signed_in: Callable[..., HttpResponse] = self.admin_site.admin_view(permitted)
        return path(pattern, signed_in, name=self._url_name(name))

    def url_name(self, name: str) -> str:
        return f"admin:{self._url_name(name)}"

    def render(self, request: HttpRequest, template: str, context: Context) -> HttpResponse:
        shared = self.admin_site.each_context(request) | {"opts": self.opts}
        return TemplateResponse(request, template, shared | context)

    def _url_name(self, name: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{name}"


class ReadOnly(Guarded):
    """A list, and a page for each row. It has no form, so nothing can be added, edited or
    deleted, and a column is shown only if a template names it."""

    page_template: str | None = None
    search_fields = ("pk",)  # only makes the box appear: `matching` does the search
    sortable_by: tuple[str, ...] = ()

    def matching(self, request: HttpRequest, words: str) -> Q:
        raise NotImplementedError

    def with_id(self, ids: IdRange) -> Q:
        return ids.of("pk")

    def page_context(self, request: HttpRequest, row: Any) -> Context:
        raise NotImplementedError

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def search(self, request: HttpRequest, rows: QuerySet[Any], words: str) -> QuerySet[Any]:
        if key := read_id(words):
            return rows.filter(self.with_id(IdRange(key, key)))
        found = self.matching(request, words)
        if short := _SHORT_ID.fullmatch(bare(words).lower()):
            found |= self.with_id(IdRange(UUID(short[1] + "0" * 24), UUID(short[1] + "f" * 24)))
        return rows.filter(found)

    def get_urls(self) -> list[URLPattern]:
        urls = [self.route("", self.changelist_view, "changelist")]
        if self.page_template:
            urls.append(self.route("<object_id>/change/", require_safe(self.page), "change"))
        return urls

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        title = self.opts.verbose_name_plural.capitalize()
        return super().changelist_view(request, {"title": title})

    def page(self, request: HttpRequest, object_id: str) -> HttpResponse:
        try:
            row = self.get_queryset(request).filter(pk=object_id).first()
        except ValidationError:
            row = None
        if row is None:
            return self.back_to_list(request, f"There is no such {self.opts.verbose_name} now.")
        return self.render(request, str(self.page_template), self.page_context(request, row))

    def back_to_list(self, request: HttpRequest, warning: str) -> HttpResponse:
        messages.warning(request, warning)
        return redirect(self.url_name("changelist"))


def choice_filter(
    name: str, choices: Callable[[datetime], Choices]
) -> type[admin.SimpleListFilter]:
    """A filter `?name=key`. Given the time, `choices` maps each key to its label and to a
    condition, or a function that narrows the rows."""

    class Filter(admin.SimpleListFilter):
        title = parameter_name = name

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return [(key, label) for key, (label, _) in choices(timezone.now()).items()]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            if not (key := self.value()):
                return queryset
            _, narrow = choices(timezone.now()).get(key, ("", QuerySet.none))
            return queryset.filter(narrow) if isinstance(narrow, Q) else narrow(queryset)

    return Filter


def column_filter(
    name: str, labels: dict[str, str], column: str = ""
) -> type[admin.SimpleListFilter]:
    choices: Choices = {
        value: (label, Q((column or name, value))) for value, label in labels.items()
    }
    return choice_filter(name, lambda now: choices)
