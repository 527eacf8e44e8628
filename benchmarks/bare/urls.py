from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.template import engines
from django.urls import path

LINE = engines["django"].from_string("<p>Hello, {{ user }}.</p>")


@login_required
def line(request):
    return HttpResponse(LINE.render({}, request))


urlpatterns = [path("", line, name="home")]
