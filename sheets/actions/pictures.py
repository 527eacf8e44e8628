"""Actions that take a picture. Its file comes by an upload route, and is shrunk before the lock is taken."""

import hashlib
from typing import Any, ClassVar, Self

from django import forms
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.actions import log
from campaign.actions.base import Action
from campaign.errors import Rejected
from campaign.turn import Turn
from sheets import pictures
from sheets.models import Portrait


class Upload(str):
    """A file among an action's values. As text it is its digest, by which a repeated request is known."""

    file: "UploadedFile[bytes]"

    @classmethod
    def of(cls, file: "UploadedFile[bytes]") -> Self:
        digest = hashlib.blake2b()
        for chunk in file.chunks():
            digest.update(chunk)
        upload = cls(digest.hexdigest())
        upload.file = file
        return upload


class PictureInput(forms.Widget):
    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> Any:
        return render_to_string(
            "sheets/picture_input.html", {"widget": {"attrs": attrs}, "megabytes": limits.PORTRAIT_MB}
        )


class PictureField(forms.Field):
    """Its value is the bytes that `read_ahead` made, which no request can pass off as its own."""

    widget = PictureInput

    def to_python(self, value: Any) -> bytes | None:
        if isinstance(value, bytes):
            return value
        if isinstance(value, Upload) or value in (None, ""):
            return None
        raise ValidationError(_("Send a picture as a file, to the action's address under “upload/”."), code="invalid")


class TakesPicture(Action):
    picture_side: ClassVar[int] = pictures.NOTE_SIDE

    picture = PictureField(label=_("Picture"), required=False)

    def read_ahead(self) -> dict[str, Any]:
        prepared = super().read_ahead()
        if not isinstance(upload := self.data.get("picture"), Upload):
            return prepared
        try:
            return prepared | {"picture": pictures.from_upload(upload.file, self.picture_side)}
        except Rejected as rejected:
            raise Rejected(rejected.status, rejected.message, {"picture": [rejected.message]}) from rejected

    def keep_picture(self) -> str:
        """Store the picture that came, if one did, and return its digest."""
        picture = self.cleaned_data["picture"]
        return Portrait.keep(self.campaign, picture) if picture else ""


def show_picture(turn: Turn, digest: str) -> None:
    """Put a stored picture, if any, in the event. Its template includes `campaign/picture.html`."""
    if digest:
        stored = Portrait.objects.get(campaign=turn.campaign, digest=digest)
        width, height = pictures.size_of(bytes(stored.picture))
        turn.note(picture={"digest": digest, "width": width, "height": height})


class Note(TakesPicture, log.Note):
    def set_up(self) -> None:
        self.fields["text"].required = not self.data.get("picture")

    def perform(self, turn: Turn) -> None:
        super().perform(turn)
        show_picture(turn, self.keep_picture())
