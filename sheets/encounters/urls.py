from django.urls import path

from sheets.encounters import views

urlpatterns = [
    path("", views.encounters, name="encounters"),
    path("<int:encounter_id>/", views.encounter, name="encounter"),
]
