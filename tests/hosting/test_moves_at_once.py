from concurrent.futures import ThreadPoolExecutor


def test_of_many_moves_to_one_square_at_once_one_arrives(server):
    gm = server.visitor("Картограф")
    campaign = f"campaigns/{gm.api('campaigns', {'name': 'Мост', 'game': 'rogues'}).json['id']}"
    heroes = [gm.api(f"{campaign}/characters", {"name": f"Герой {number}"}).json["id"] for number in range(8)]
    gm.api(f"{campaign}/actions/set_map", {"width": 9, "height": 9})
    gm.api(f"{campaign}/actions/drop_side", {"side": "party"})
    with ThreadPoolExecutor(len(heroes)) as movers:
        answers = list(movers.map(lambda hero: gm.api(f"{campaign}/actions/move", {"actor": hero, "to": "I9"}), heroes))
    assert sorted(answer.status for answer in answers) == [201] + [409] * 7
    assert [each["square"] for each in gm.api(campaign).json["characters"]].count("I9") == 1
