def test_a_stroke_is_logged_with_the_walls_that_it_changed(any_table):
    any_table.do("set_map", width=5, walls=["A1"])

    assert "Walls drawn: 1" in any_table.text(any_table.do("paint_walls", squares=["A1", "B1"]))
    assert "Walls erased: 2" in any_table.text(any_table.do("paint_walls", squares=["A1", "B1", "C1"], erase=True))
