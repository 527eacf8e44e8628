from django.urls import include, path

from campaign.views import about, actions, home, links, table

in_campaign = [
    path("", table.campaign_page, name="campaign"),
    path("actions/<slug:name>", actions.action, name="action"),
    path("actions/<slug:name>/preview", actions.preview, name="preview"),
    path("log", table.log, name="log"),
    path("log/filters", table.filters, name="filters"),
    path("seen/<int:number>", table.seen, name="seen"),
    path("settings/", about.settings_page, name="settings"),
    path("rules/", about.rules_page, name="rules"),
    path("dice/", about.dice_page, name="dice"),
]

urlpatterns = [
    path("campaigns/<int:campaign_id>/", include(in_campaign)),
    path("", home.home, name="home"),
    path("campaigns/new/", home.new_campaign, name="new_campaign"),
    path("campaigns/sample/<slug:game>/", home.sample, name="sample"),
    path("invite/<slug:code>/", home.invite, name="invite"),
    path("r/<slug:token>", links.roll, name="roll"),
]
