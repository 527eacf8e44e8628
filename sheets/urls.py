from django.urls import include, path

from campaign.limits import PORTRAIT_MB
from campaign.views.table import seen
from campaign.views.uploads import accepts_upload, gives_download
from sheets import catching_up, portraits, views
from sheets.library import views as library
from sheets.pasting import views as pasting
from sheets.transfer import hero_file
from sheets.transfer import views as transfer
from sheets.waiting.reminder import reminder

characters = [
    path("new/", views.new_character, name="new_character"),
    path("read", pasting.read, name="read_character"),
    path("<int:character_id>/", views.sheet, name="sheet"),
    path("<int:character_id>/menu", views.menu, name="menu"),
    path("<int:character_id>/aim/<int:target_id>", views.aim, name="aim"),
    path("<int:character_id>/paper", views.paper, name="paper"),
    path("<int:character_id>/export", gives_download(transfer.export), name="export_character"),
    path("import", accepts_upload(transfer.bring, mb=hero_file.FILE_MB), name="import_character"),
    path("<int:character_id>/portrait", accepts_upload(portraits.upload, mb=PORTRAIT_MB), name="portrait"),
    path("<int:character_id>/portrait/<slug:digest>.webp", portraits.picture, name="picture"),
]

urlpatterns = [
    path("campaigns/<int:campaign_id>/characters/", include(characters)),
    path("campaigns/<int:campaign_id>/encounters/", include("sheets.encounters.urls")),
    path("campaigns/<int:campaign_id>/map/", include("sheets.battlemap.urls")),
    path("campaigns/<int:campaign_id>/library/", library.page, name="library"),
    path("campaigns/<int:campaign_id>/library/<slug:kind>/", library.page, name="library"),
    path("campaigns/<int:campaign_id>/library/<slug:kind>/copy", library.copy, name="copy_library"),
    path("campaigns/<int:campaign_id>/news", catching_up.news, name="news"),
    path("campaigns/<int:campaign_id>/news/<int:number>", seen, {"mark": "caught_up"}, name="caught_up"),
    path("campaigns/<int:campaign_id>/forum/reminder", reminder, name="reminder"),
    path("campaigns/<int:campaign_id>/forum/", include("sheets.forum.urls")),
    path("campaigns/<int:campaign_id>/library/<slug:kind>/", include("sheets.library.tables.urls")),
    path("watch/<slug:code>/", include("sheets.watching.urls")),
]
