def test_dice_go_to_the_living_in_the_order_given(rogues):
    sleeping, dead, sickly = (
        rogues.character(hp=0, hp_max=20),
        rogues.character(hp=-1),
        rogues.character(hp=2, constitution=-2),
    )
    rogues.do("rest", targets=[sickly, dead, sleeping], dice=[1, 6])
    assert [rogues.fresh(each).hp for each in (sleeping, dead, sickly)] == [6, -1, 2]


def test_the_day_passes_for_everyone(rogues):
    book = {"name": "Fire", "kind": "grimoire", "used": True}
    foe = rogues.character(role="foe", hidden=True, intelligence_drain=2, items=[book])
    rogues.do("add_item", actor=rogues.party().stash, **book)
    rogues.do("initiative")
    text = rogues.read(rogues.do("rest"), by="player")["text"]
    assert "Day 2" in text
    assert foe.name not in text
    assert (rogues.fresh(foe).intelligence_drain, rogues.state()["round"]) == (0, 0)
    assert not any(rogues.entry(holder, "Fire").used for holder in (foe, rogues.party().stash))


def test_rations_come_from_the_pack_then_the_stash(rogues):
    fed = rogues.character("Fed", items=[{"name": "Bread", "ration": True, "quantity": 2}])
    targets = [fed, rogues.character("Guest"), rogues.character("Late")]
    rogues.do("add_item", actor=rogues.party().stash, name="Cheese", ration=True)
    assert "No ration for: Late." in rogues.dialog("rest").text
    rogues.do("rest", targets=targets)
    assert rogues.entry(fed, "Bread").quantity == 2
    assert rogues.read(rogues.do("rest", targets=targets, rations=True))["text"].count("no ration") == 1
    assert (rogues.entry(fed, "Bread").quantity, rogues.party().stash.inventory) == (1, [])


def test_a_mule_carries_the_rations_and_eats_none(rogues):
    master, stranger = rogues.character("Master", charisma=1), rogues.character("Stranger")
    bread = {"name": "Bread", "ration": True, "quantity": 5}
    mule = rogues.character("Mule", role="property", master=master, items=[bread])
    squire = rogues.character("Squire", role="henchman", master=master)
    assert "No ration for: Stranger." in rogues.dialog("rest").text
    rogues.do("rest", targets=[master, mule, squire, stranger], rations=True)
    assert rogues.entry(mule, "Bread").quantity == 3
