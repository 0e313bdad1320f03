"""German and Japanese in a real browser: the loader, the switch, and what is fetched and kept."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE


def language_files(page):
    names = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    return sorted({name.split("/languages/")[1][:2] for name in names if "/languages/" in name})


def choose(page, menu, settings, language):
    page.get_by_role("button", name=menu).click()
    page.get_by_role("button", name=settings).click()
    page.locator("#settings select").select_option(label=language)


def test_settings_changes_all_that_is_shown_without_a_reload_and_is_remembered(arrive):
    player = arrive("#/ricochet/daily/2026-12-25", workers=False)
    page, html = player.page, player.page.locator("html")
    player.follow("Classic")
    player.keys("3", "ArrowRight")
    assert language_files(page) == []
    page.evaluate("window.isSameVisit = true")
    choose(page, "Menu", "Settings", "Deutsch")
    expect(html).to_have_attribute("lang", "de")
    expect(page.locator("#settings-title")).to_have_text("Einstellungen")
    player.keys("Escape")
    player.hears("Roboter 3")
    page.go_back()  # This mode's elements were made while the page was in English.
    expect(player.button("Tipp")).to_be_visible()
    expect(page.locator(".wide.subtitle")).to_contain_text("25. Dez.")
    assert (page.evaluate("window.isSameVisit"), language_files(page)) == (True, ["de"])
    player.reload()
    expect(player.button("Tipp")).to_be_visible()
    choose(page, "Menü", "Einstellungen", "Wie im Browser")
    expect(html).to_have_attribute("lang", "en")
    player.keys("Escape")
    expect(player.button("Hint")).to_be_visible()


def test_the_browsers_language_chooses_and_is_kept_for_offline_use(arrive):
    options = {"locale": "ja-JP", "service_workers": "allow", "device": PHONE, "workers": False}
    player = arrive("", **options)
    page = player.page
    player.sees("ロボットは止まれない。")
    assert language_files(page) == ["ja"]
    page.wait_for_function("() => navigator.serviceWorker.controller")
    choose(page, "メニュー", "設定", "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.context.set_offline(True)
    player.reload()
    player.sees("Roboter bremsen nicht.")
    choose(page, "Menü", "Einstellungen", "日本語")
    player.sees("ロボットは止まれない。")


def test_the_single_file_has_every_language(arrive):
    player = arrive("#/lab", where="file", engine="firefox", locale="de-AT", workers=False)
    expect(player.button("Ausführen")).to_be_visible()
    choose(player.page, "Menü", "Einstellungen", "日本語")
    expect(player.page.locator("#settings-title")).to_have_text("設定")


def test_the_warm_up_is_translated_before_python_has_started(browser, homes):
    with browser().new_page(locale="de-DE", service_workers="block") as page:
        page.route("**/*.wasm*", lambda _: None)  # Python never arrives.
        page.goto(homes["hosted"])
        expect(page.get_by_text("Roboter bremsen nicht.").first).to_be_visible()
        page.keyboard.press("ArrowRight")
        expect(page.get_by_role("status")).to_contain_text("1 Zug")
        expect(page.get_by_role("button", name="Weiter")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "de")
