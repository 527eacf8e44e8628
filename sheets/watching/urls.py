from django.urls import path

from sheets.watching import views

# The page names its pictures by relative addresses, so that what is drawn holds no code.
urlpatterns = [
    path("", views.page, name="watch"),
    path("map.png", views.map_picture, name="watched_map"),
    path("pictures/<int:number>.webp", views.picture, name="watched_picture"),
]
