from campaign.play import play


def fill(member):
    play(member.user, member.campaign_id, "roll_character", {})
