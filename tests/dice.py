from rules.dice import Dice


def given(*faces):
    """Dice that show these faces in order, and fail the test if one more is thrown."""

    def run_out(sides):
        raise AssertionError(f"a d{sides} was thrown after the given faces {faces}")

    return Dice(run_out, faces)
