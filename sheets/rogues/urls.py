from django.urls import path

from sheets.rogues import views

urlpatterns = [path("campaigns/<int:campaign_id>/spells/", views.spell_list, name="spells")]
