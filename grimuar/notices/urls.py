from django.urls import include, path

from grimuar.notices import views

urlpatterns = [
    path("push/", include("grimuar.notices.push.urls")),
    path("telegram/", views.link_telegram, name="link_telegram"),
    path("campaigns/", views.choose_campaigns, name="notice_campaigns"),
    path("<int:recipient_id>/test/", views.send_test, name="test_notice"),
    path("<int:recipient_id>/recovery/", views.allow_recovery, name="allow_chat_recovery"),
    path("<int:recipient_id>/off/", views.turn_off, name="turn_off_notices"),
]
