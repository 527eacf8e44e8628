from django.urls import path

from sheets.battlemap import views

urlpatterns = [
    path("plan", views.plan, name="map_plan"),
    path("<slug:digest>.webp", views.background, name="map_background"),
]
