"""The order form, as a player's thumb finds it: by the words on the screen."""

from urllib.parse import urlsplit

import yaml


class Form:
    """`name` is the order file's, without `.yaml`. Titles name nested parts, from the outside in."""

    def __init__(self, visitor, name="blue"):
        self.visitor, self.page = visitor, visitor.page
        if visitor.host.startswith("file:"):
            self.page.goto(f"{visitor.host}/give/{name}.html")
        else:
            visitor.open(f"give/{name}")

    def part(self, *titles):
        found = self.page
        for title in titles:
            found = found.get_by_role("group", name=title, exact=True)
        return found

    def press(self, label, *titles):
        self.part(*titles).get_by_role("button", name=label).first.click()

    def pick(self, label):
        self.page.locator(".tw-picker-list").get_by_role("button", name=label).first.click()

    def add(self, label, *titles):
        self.press("Add to", *titles)
        self.pick(label)

    def unfold(self, title):
        self.page.locator("summary", has_text=title).first.click()

    def meters(self, *titles):
        return self.part(*titles).locator(".tw-meter").all_inner_texts()

    @property
    def text(self):
        return self.page.locator("#tw-preview").text_content()

    @property
    def orders(self):
        return {
            key: value
            for key, value in yaml.safe_load(self.text).items()
            if key not in ("format", "turn", "player")
        }

    @property
    def doubts(self):
        return self.page.locator("#tw-doubts li").all_inner_texts()

    def save(self):
        """Puts the file where a merged pull request would, and gives its name."""
        file = self.page.evaluate("twForm.file")
        self.visitor.club.write(file, self.text)
        return file

    @property
    def link(self):
        return urlsplit(self.page.get_by_role("link", name="Send your orders").get_attribute("href"))

    def send(self):
        """Presses the button without leaving for GitHub, and gives what is then on the clipboard."""
        self.page.evaluate("addEventListener('click', event => event.preventDefault(), {once: true})")
        self.page.get_by_role("link", name="Send your orders").click()
        return self.clipboard()

    def clipboard(self):
        self.page.get_by_text("Copied.").wait_for()
        return self.page.evaluate("navigator.clipboard.readText()")
