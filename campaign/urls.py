from django.urls import include, path

from campaign.limits import CAMPAIGN_FILE_MB
from campaign.views import about, actions, deleting, dice_box, home, links, table, transfer
from campaign.views.uploads import accepts_upload, gives_download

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
    path("dice/reading", dice_box.reading, name="dice_reading"),
    path("export", gives_download(transfer.export), name="export"),
    path("log.csv", gives_download(transfer.log_table), name="log_table"),
    path("delete/", deleting.delete_campaign, name="delete_campaign"),
]

urlpatterns = [
    path("campaigns/<int:campaign_id>/", include(in_campaign)),
    path("", home.home, name="home"),
    path("campaigns/new/", home.new_campaign, name="new_campaign"),
    path("campaigns/sample/<slug:game>/", home.sample, name="sample"),
    path("import/", accepts_upload(transfer.import_page, mb=CAMPAIGN_FILE_MB), name="import"),
    path("invite/<slug:code>/", home.invite, name="invite"),
    path("r/<slug:token>", links.roll, name="roll"),
]
