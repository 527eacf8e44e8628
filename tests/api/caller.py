import json

from django.test import Client

from grimuar.accounts.models import Token


class Caller:
    """A script with a user's token. A path that does not start with a slash is inside the campaign."""

    def __init__(self, user, campaign):
        self.token = Token.objects.issue(user, "Tests")
        self.client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {self.token}"})
        self._campaign = f"/api/v1/campaigns/{campaign.pk}"

    def url(self, path):
        return f"/api/v1{path}" if path.startswith("/") else f"{self._campaign}/{path}".removesuffix("/")

    def get(self, path="", **query):
        return self.client.get(self.url(path), query)

    def post(self, path, body=b"", **headers):
        raw = body if isinstance(body, bytes) else json.dumps(body)
        return self.client.post(self.url(path), raw, "application/json", headers=headers)


def error_of(response, status):
    """The message of an error that has the promised shape."""
    assert response.status_code == status, response.content
    assert response.json().keys() == {"error", "fields"}
    assert response.json()["error"]
    return response.json()["error"]
