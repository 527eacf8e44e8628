from django.urls import path

from sheets.forum import views

urlpatterns = [
    path("roll/<int:number>", views.roll),
    path("turn/<int:character_id>", views.turn),
    path("turn/<int:character_id>/<int:after>-<int:until>", views.turn),
    path("turn/<int:character_id>/<int:after>-<int:until>/copied", views.copied),
    path("sheet/<int:character_id>", views.sheet),
    path("round", views.round_summary),
    path("party", views.party_state),
]
