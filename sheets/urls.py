from django.urls import include, path

from sheets import views

characters = [
    path("new/", views.new_character, name="new_character"),
    path("<int:character_id>/", views.sheet, name="sheet"),
    path("<int:character_id>/menu", views.menu, name="menu"),
]

urlpatterns = [path("campaigns/<int:campaign_id>/characters/", include(characters))]
