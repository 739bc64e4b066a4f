"""Someone at the web front end, who waits for the engine's answers."""

from tests.ui.reader import Reader

PHONE, PHONE_ON_ITS_SIDE, DESKTOP = (375, 553), (553, 375), (1280, 800)


class Player(Reader):
    def until(self, condition, seconds=120):
        from selenium.webdriver.support.wait import WebDriverWait

        return WebDriverWait(self.driver, seconds, 0.02).until(lambda _: condition(), self.text("body"))

    def read(self, words, selector="body"):
        self.until(lambda: words in self.text(selector))

    def wait(self):
        """Until the engine is there, and has answered all that it was asked."""
        self.until(lambda: self.run("return document.body?.dataset.engine") == "idle")

    def follow(self, link):
        self.run("location.hash = arguments[0]", link)
        self.settle()
        self.wait()

    def choose(self, label, among="button, a, summary"):
        """Clicks what begins with these words."""
        (found, *_) = self.run(
            """return [...document.querySelectorAll(arguments[1])].filter(e => e.checkVisibility() &&
            (e.ariaLabel ?? e.innerText).trim().startsWith(arguments[0]))""",
            label,
            among,
        )
        self.run("arguments[0].scrollIntoView({block: 'nearest'})", found)
        found.click()
        self.settle()

    def type(self, line):
        self.press(":", line, "\n")
        self.wait()
