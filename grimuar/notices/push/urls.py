from django.urls import path

from grimuar.notices.push import views

app_name = "push"
urlpatterns = [
    path("key/", views.server_key, name="key"),
    path("subscribe/", views.subscribe, name="subscribe"),
    path("renew/", views.renew, name="renew"),
]
