import factory
from django.conf import settings

from campaign.lifecycle import seating
from campaign.models import Campaign, Member


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = settings.AUTH_USER_MODEL
        django_get_or_create = ("username",)

    username = factory.Sequence(lambda number: f"user {number}")


class CampaignFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Campaign

    name = factory.Sequence(lambda number: f"Campaign {number}")
    game = "rogues"
    gm = factory.SubFactory(UserFactory)
    house_rules = factory.Dict({})

    @classmethod
    def _create(cls, model_class, *, gm, **fields):
        return seating.start_campaign(gm, **fields).campaign


class MemberFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Member

    campaign = factory.SubFactory(CampaignFactory)
    user = factory.SubFactory(UserFactory)
