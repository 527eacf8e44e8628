import copy
import json
from io import BytesIO
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaign.models import Campaign
from tests.api.caller import Caller, error_of
from tests.permissions.stage import everything_stored

FILES = Path(__file__).with_name("files")
NAME = 'Ёжик "Д\'Арк" ★'


def exported(table, by="gm"):
    response = table.client(by).get(f"{table.url}export")
    assert response.streaming
    return response.getvalue()


def as_bytes(content):
    return content if isinstance(content, bytes) else json.dumps(content, ensure_ascii=False, indent=1).encode()


def imported(table, content):
    """The same cast's view of the new campaign, in which only "gm" has a seat."""
    response = Caller(table.users["gm"], table.campaign).post("/import", as_bytes(content))
    assert response.status_code == 201, response.text
    twin = copy.copy(table)
    twin.campaign = Campaign.objects.get(pk=response.json()["id"])
    twin.url = twin.campaign.url
    return twin


def refusal(table, content):
    """Why the file was refused. Nothing of it may stay."""
    caller = Caller(table.users["gm"], table.campaign)
    before = everything_stored()
    message = error_of(caller.post("/import", as_bytes(content)), 400)
    assert everything_stored() == before
    return message


def marked(file):
    return file.replace(b'"imported": false', b'"imported": true')


def hang_portrait(table, hero, colour="teal"):
    Image.new("RGB", (400, 400), colour).save(picture := BytesIO(), "PNG")
    file = SimpleUploadedFile("лицо.png", picture.getvalue())
    assert table.client().post(f"{hero.get_absolute_url()}portrait", {"picture": file}).status_code == 200


def resaved(file):
    """The file as editors save it again. Windows-1251 needs one without stars."""
    text = file.decode()
    content = json.loads(text)
    return {
        "BOM": text.encode("utf-8-sig"),
        "CRLF": text.replace("\n", "\r\n").encode(),
        "UTF-16": text.replace("\n", "\r\n").encode("utf-16"),
        "UTF-16 BE, no BOM": text.encode("utf-16-be"),
        "Windows-1251": text.encode("cp1251"),
        "sorted keys": json.dumps(content, ensure_ascii=False, sort_keys=True, indent="\t").encode(),
        "reversed keys, escaped": json.dumps(dict(reversed(content.items())), separators=(",", ":")).encode(),
    }
