from django.urls import path

from campaign.views.uploads import accepts_upload, gives_download
from sheets.library.tables import views
from sheets.library.tables.files import TABLE_MB

urlpatterns = [
    path("import", accepts_upload(views.import_table, mb=TABLE_MB), name="import_table"),
    path("table.csv", gives_download(views.download_table), name="download_table"),
]
