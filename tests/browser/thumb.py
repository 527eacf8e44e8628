"""Tapping as a thumb does, on a network that may be slow."""

PAUSE = 250


def tap(control, times=1):
    """At one spot, whatever is redrawn there, and without waiting for any answer."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    for _ in range(times):
        control.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        control.page.wait_for_timeout(PAUSE)


def slow_down(page, delay):
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    conditions = {"offline": False, "latency": delay, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", conditions)
