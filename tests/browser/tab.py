"""A browser tab at the table, used as a player would use it."""

import re

from playwright.sync_api import expect

from tests.support.waiting import eventually

# Violations are gathered from the page itself, as Chromium's console is no contract.
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (violation) =>
    console.error(`Against the policy: ${violation.violatedDirective}`))"""
IS_ON_TOP = """(node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [y + 2, y + height - 2].every((at) =>
        node.contains(document.elementFromPoint(x + width / 2, at)));
}"""


class Tab:
    def __init__(self, context, wire):
        self.wire = wire
        self.page = context.new_page()
        self.errors = []
        self.requests = []
        self.addresses = []
        self.questions = []  # that the browser has put to the player
        self.search = None  # the body of its last request for strangers
        self._agrees = True
        self._failures_are_expected = False
        self.page.add_init_script(REPORT_VIOLATIONS)
        self.page.on("console", self._note)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("request", lambda request: self.requests.append(request))
        self.page.on("framenavigated", lambda frame: self.addresses.append(frame.url))
        self.page.on("dialog", self._answer)

    def _note(self, message):
        is_failed_request = message.text.startswith("Failed to load resource")
        if message.type == "error" and not (is_failed_request and self._failures_are_expected):
            self.errors.append(message.text)

    def _answer(self, dialog):
        self.questions.append(dialog.message)
        dialog.accept() if self._agrees else dialog.dismiss()

    def press_by_mistake(self, name):
        """Give the question that the press leads to, which is answered with no."""
        self._agrees = False
        self.questions.clear()
        self.press(name)
        [question] = self.once_filled(self.questions)
        self._agrees = True
        return question

    def expect_failed_requests(self):
        self._failures_are_expected = True

    def check_conduct(self):
        assert self.errors == []
        for url in [request.url for request in self.requests] + self.addresses:
            assert url.startswith((f"{self.wire.url}/", "data:")), url
            assert not re.search("mia_[phk]_", url)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def open(self, path="/play"):
        self.page.goto(self.wire.url + path)
        return self

    def choose(self, words):
        """Press one of a row of pills, such as a way to play or a preset."""
        self[".pills"].get_by_text(words, exact=True).click()

    def fill_new_game(self, name, mode="By invitation"):
        self.open()
        expect(self["[value=classic]"]).to_be_checked()
        self.choose(mode)
        self["#create"].get_by_label("Your name").fill(name)

    def fill_in_friends(self, *names):
        self.open()
        expect(self["[value=classic]"]).to_be_checked()
        for number, name in enumerate(names):
            self["#friends input"].nth(number).fill(name)

    def set_lives(self, lives):
        self["[name=lives]"].fill(str(lives))

    def host(self, name, visibility="unlisted", lives=6):
        """Open a lobby, and give its join code."""
        self.fill_new_game(name)
        self.set_lives(lives)
        self.page.get_by_label("Who may watch").select_option(visibility)
        self.press("Invite players")
        return self[".code"].inner_text()

    def ask_for_strangers(self, name, seats=2):
        """A slow test can outlast quick play's wait for bots, and its turns."""

        def patiently(route):
            asked = route.request.post_data_json
            asked["settings"]["turn_seconds"] = 600
            self.search = asked | {"bots_after_seconds": 600}
            route.continue_(post_data=self.search)

        self.page.route("**/quick-play", patiently)
        self.fill_new_game(name, "Quick play")
        self["[name=seats]"].select_option(str(seats))
        self.press("Find a table")
        self.shows("#me", name)

    def find(self, pasted):
        self["#find input"].fill(pasted)
        self["#find button"].click()

    @property
    def game_path(self):
        return "/v1/games/" + re.search(r"g_\w+", self.page.url)[0]

    @property
    def token(self):
        """That of the seat which this tab holds."""
        held = "([id]) => JSON.parse(sessionStorage[`seat:${id}`]).token"
        return self.page.evaluate(held, [self.game_path.split("/")[-1]])

    def join(self, code, name):
        self.open(f"/play#join={code}")
        self["#join input"].fill(name)
        self["#join button"].click()
        self.shows("#me", name)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.has_sent_its_move()
            self.button(name).click()

    def has_sent_its_move(self):
        """The stream can bring the next buttons first, and until the answer they take no press."""
        expect(self["#hand.sending"]).to_have_count(0)

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def add_guest(self, name):
        """Give the new seat's token."""
        self.page.get_by_text("For developers").click()
        self.page.get_by_label("The name of your own program").fill(name)
        self.press("Add seat")
        return self.copied_by(f"Copy {name}\u2019s token")

    def copied_by(self, name):
        self.press(name)
        self.shows("#notice", "Copied")
        self["#notice"].evaluate("notice => notice.replaceChildren()")
        return self.page.evaluate("navigator.clipboard.readText()")

    def shows(self, selector, text):
        expect(self[selector]).to_contain_text(text)

    def once_filled(self, caught):
        """Wait for a route's handler to add to this list. Handlers run only within page calls."""
        return eventually(lambda: self.page.wait_for_timeout(20) or caught)

    def shows_dice(self, high, low):
        dice = self["#scene .die"]
        expect(dice.first.locator(".pip")).to_have_count(high)
        expect(dice.last.locator(".pip")).to_have_count(low)

    def has_in_view(self, selector):
        """All of it is on the screen, and nothing lies over it."""
        expect(self[selector]).to_be_in_viewport(ratio=0.99)
        assert self[selector].evaluate(IS_ON_TOP), selector

    def fits_its_width(self):
        return self["html"].evaluate("page => page.scrollWidth <= page.clientWidth")
