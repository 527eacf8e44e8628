from django.urls import path

from campaign.limits import CAMPAIGN_FILE_MB, PORTRAIT_MB
from campaign.views.uploads import accepts_upload, gives_download
from grimuar.api import library, notices, pasting, pictures, tables, transfer, views
from grimuar.api.endpoint import endpoint
from sheets.library.tables.files import TABLE_MB
from sheets.transfer import hero_file

app_name = "api"

urlpatterns = [
    path("campaigns", endpoint(GET=views.list_campaigns, POST=views.start_campaign), name="campaigns"),
    path("campaigns/<int:campaign_id>", endpoint(GET=views.show_campaign), name="campaign"),
    path("campaigns/<int:campaign_id>/characters", endpoint(POST=views.create_character), name="characters"),
    path("campaigns/<int:campaign_id>/characters/read", endpoint(POST=pasting.read_character), name="read_character"),
    path("campaigns/<int:campaign_id>/actions/<slug:name>", endpoint(POST=views.act), name="action"),
    path("campaigns/<int:campaign_id>/events", endpoint(GET=views.list_events), name="events"),
    path(
        "campaigns/<int:campaign_id>/library/<slug:kind>",
        accepts_upload(endpoint(GET=library.show, POST=tables.import_table), mb=TABLE_MB),
        name="library",
    ),
    path("campaigns/<int:campaign_id>/library/<slug:kind>/copy", endpoint(POST=library.copy), name="copy_library"),
    path("campaigns/<int:campaign_id>/export", gives_download(endpoint(GET=transfer.export_campaign)), name="export"),
    path(
        "campaigns/<int:campaign_id>/characters/<int:character_id>/export",
        gives_download(endpoint(GET=transfer.export_character)),
        name="export_character",
    ),
    path(
        "campaigns/<int:campaign_id>/characters/import",
        accepts_upload(endpoint(POST=transfer.import_character), mb=hero_file.FILE_MB),
        name="import_character",
    ),
    path(
        "campaigns/<int:campaign_id>/upload/actions/<slug:name>",
        accepts_upload(endpoint(POST=pictures.act), mb=PORTRAIT_MB),
        name="upload",
    ),
    path(
        "campaigns/<int:campaign_id>/events/<int:number>/picture", endpoint(GET=pictures.of_event), name="event_picture"
    ),
    path("import", accepts_upload(endpoint(POST=transfer.import_campaign), mb=CAMPAIGN_FILE_MB), name="import"),
    path("invites/<slug:code>", endpoint(POST=views.accept_invite), name="invite"),
    path("notifications/telegram", endpoint(POST=notices.link_telegram), name="link_telegram"),
]
