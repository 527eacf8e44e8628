from selenium.common import JavascriptException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

PAUSE = 0.25
FIND = """
    const [selector, text] = arguments;
    const found = document.readyState === "complete" ? [...document.querySelectorAll(selector)] : [];
    return found.find((each) => each.offsetHeight && each.textContent.includes(text));
"""
TAP_TWICE = """
    const [control, pause, done] = arguments;
    control.click();
    setTimeout(() => done(control.click()), pause);
"""


class Thumb:
    """Uses a page at a person's pace: it waits to see a control, but not for the server's answer."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        # A script fails if its page is left while it runs, or if what it found is redrawn before it returns.
        passing = [JavascriptException, StaleElementReferenceException]
        wait = WebDriverWait(self.driver, 20, poll_frequency=0.05, ignored_exceptions=passing)
        return wait.until(lambda _driver: condition())

    def see(self, selector, text=""):
        return self.until(lambda: self.driver.execute_script(FIND, selector, text))

    def tap(self, selector, text="", times=1):
        control = self.see(selector, text)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
        taps = ActionChains(self.driver, duration=0).move_to_element(control)
        for _tap in range(times):
            taps.pause(PAUSE).click()
        taps.perform()

    def tap_twice(self, selector):
        """Timed inside the page, so that a busy machine can't stretch the gap."""
        self.driver.execute_async_script(TAP_TWICE, self.see(selector), PAUSE * 1000)
        # The second answer shows the result again, which could cover whatever is tapped next.
        self.until(lambda: self.driver.execute_script("return !document.querySelector('.htmx-request')"))

    def type(self, selector, *keys):
        """Replace what the field holds."""
        self.tap(selector)
        self.with_control("a")
        ActionChains(self.driver).send_keys(*keys).perform()

    def with_control(self, key):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def dismiss(self):
        ActionChains(self.driver).send_keys(Keys.ESCAPE).perform()
