"""The page in each locale."""

import shutil

import pytest

from game.content.library import Library
from game.content.packs import own_pack
from game.content.translation import read_translation
from game.tools.serve import serving

LOCALES = {"zh-CN": "zh-Hans", "ja-JP": "ja"}
MOST_BYTES = 300_000
AT_FIRST_PAINT = """requestAnimationFrame(() => {
    window.firstPaint = [document.documentElement.lang, document.title];
});"""
KEPT = """async (stem) => {
    for (;;) {
        const names = await caches.keys();
        const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
        if (kept.flat().some((request) => request.url.includes(stem))) return;
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}"""


def words(tag):
    library = Library(own_pack().vfs)
    library.words.translation = read_translation(library.vfs, tag)
    return library.text


def fetched(tab):
    return tab.page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name).join()")


@pytest.mark.parametrize(("locale", "tag"), LOCALES.items())
def test_a_locale_is_spoken_from_the_first_paint_and_then_offline(locale, tag, new_tab, bundle, tmp_path):
    text = words(tag)
    shutil.copytree(bundle, tmp_path / "site")
    with serving(tmp_path / "site") as url:
        tab = new_tab(url=url, locale=locale, service_workers="allow")
        tab.page.add_init_script(AT_FIRST_PAINT)
        tab.page.goto(url)
        tab.page.wait_for_function("window.firstPaint")
        assert tab.page.evaluate("firstPaint") == [tag, text("title.name")] != [tag, "Lantern Ferry"]
        assert tab.page.get_attribute("#progress", "aria-label") == text("page.loading")
        assert tab.page.text_content("#logo") == text("title.name")
        assert tab.started().target(text("title.new_game"))
        assert text("title.new_game") in tab.page.text_content("#announcements")
        tab.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        tab.page.evaluate(KEPT, f"languages-{tag}")
    assert tab.open().target(text("title.new_game"))
    (part,) = bundle.glob(f"languages-{tag}.*")
    assert part.stat().st_size <= MOST_BYTES


def test_english_fetches_no_language_until_settings_asks_and_the_page_follows(open_game):
    tab, text = open_game(locale="en-GB"), words("ja")
    tab.tap_target("Settings")
    tab.tap_target("Language")
    tab.frames(5)
    assert "languages-" not in fetched(tab) and "polib" not in fetched(tab)
    tab.tap_target("日本語")
    tab.page.wait_for_selector("html[lang=ja]", state="attached")
    assert tab.target(text("settings.assist")) and tab.page.title() == text("title.name")
    tab.page.add_init_script(AT_FIRST_PAINT)
    assert tab.open().page.evaluate("firstPaint")[0] == "ja"


def test_the_error_screen_is_translated(new_tab):
    tab, text = new_tab(locale="zh-CN"), words("zh-Hans")
    tab.page.route("**/game.*.bin", lambda route: route.fulfill(status=503))
    tab.page.goto(tab.url)
    tab.page.wait_for_selector("html[data-scene=error]", state="attached")
    assert tab.page.text_content("#dialog-title") == text("title.stopped")
    assert text("page.refused", status=503) in tab.page.text_content("#message")
    assert tab.page.text_content("#retry") == text("page.retry")


def test_a_po_file_works_in_the_page_even_with_glyphs_that_our_own_text_lacks(open_game):
    tab = open_game(locale="ja")
    po = 'msgctxt "title.new_game"\nmsgid "New Game"\nmsgstr "亜鉛の冒険"\n'
    tab.page.set_input_files("#picker", {"name": "ja.po", "mimeType": "text/plain", "buffer": po.encode()})
    tab.page.wait_for_function("lanternFerry.state().targets.some((each) => each.label === '亜鉛の冒険')")
    assert tab.in_app("len(app.ui.font.missing('亜鉛の冒険'))") == 0


def test_a_chinese_pack_name_fetches_the_type_that_it_needs_in_english(open_game):
    tab, name = open_game(locale="en-GB"), "蜂蜜猎人传说"
    known = (
        f"__import__('game.campaign.pack_history', fromlist=['_']).KnownPack('honey', '{name}', 'honey.zip')"
    )
    tab.in_app(f"len(app.director.services.pack_history.opened({known}))")
    tab.tap_target("More")
    tab.tap_target(words("en")("title.packs"))
    tab.until(lambda _: "languages-spare-zh" in fetched(tab) and tab.page.is_hidden("#waiting"))
    tab.frames(3)
    assert tab.target(name) and tab.in_app(f"len(app.ui.font.missing('{name}'))") == 0
