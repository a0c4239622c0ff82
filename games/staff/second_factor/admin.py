"""django-otp's own pages are taken away: they show every key, and can add one for anybody."""

from django.contrib import admin
from django_otp.plugins.otp_totp.models import TOTPDevice

admin.site.unregister(TOTPDevice)
