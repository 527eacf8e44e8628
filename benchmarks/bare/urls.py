from django.contrib.auth.decorators import login_required
from django.db.models import Manager
from django.http import HttpResponse
from django.template import engines
from django.urls import path

from grimuar.accounts.models import UserManager

# F is stock Django's time, so the app's own way to find a session's user stays out of it.
UserManager.get = Manager.get

LINE = engines["django"].from_string("<p>Hello, {{ user }}.</p>")


@login_required
def line(request):
    return HttpResponse(LINE.render({}, request))


urlpatterns = [path("", line, name="home")]
