from django.urls import path

from sheets.forum import views, writing

app_name = "forum"
urlpatterns = [
    path("roll/<int:number>", views.roll, name="roll"),
    path("turn/<int:character_id>", views.turn, name="turn"),
    path("turn/<int:character_id>/<int:after>-<int:until>", views.turn, name="earlier_turn"),
    path("turn/<int:character_id>/<int:after>-<int:until>/copied", views.copied, name="copied"),
    path("post/<int:character_id>", writing.dialog, name="writing"),
    path("post/<int:character_id>/<int:after>", writing.dialog, name="writing_from"),
    path("post/<int:character_id>/draft", writing.save_draft, name="draft"),
    path("sheet/<int:character_id>", views.sheet, name="sheet"),
    path("round", views.round_summary, name="round"),
    path("party", views.party_state, name="party"),
]
