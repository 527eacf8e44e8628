from dataclasses import dataclass
from itertools import count

_numbers = count(1)


@dataclass
class Seat:
    """A campaign of one, made through the API: its GM, who also plays its hero."""

    name: str
    visitor: object
    campaign: dict
    hero: dict

    @classmethod
    def at(cls, server, game, **fields):
        visitor = server.visitor(name := f"Poster {next(_numbers)}")
        campaign = visitor.api("campaigns", {"name": "Тайный поход", "game": game}).json
        hero = visitor.api(f"campaigns/{campaign['id']}/characters", {"name": "Ёжик", **fields}).json
        return cls(name, visitor, campaign, hero)

    def do(self, action, **fields):
        answer = self.visitor.api(
            f"campaigns/{self.campaign['id']}/actions/{action}", {"actor": self.hero["id"], **fields}
        )
        assert answer.status < 300, answer.text

    def sheet(self, people, **options):
        page = people.open(self.name, **options)
        page.goto(self.hero["url"])
        return page
