import base64
from pathlib import Path

from tests.content.samples import SHEET, layer, tileset, tmx, zipped

EXAMPLE = Path(__file__).resolve().parents[2] / "docs/example_pack"
DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], name));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def drop(tab, files):
    encoded = {name: base64.b64encode(data).decode() for name, data in files.items()}
    tab.page.evaluate(DROP, encoded)


def hears(tab, text):
    tab.until(lambda _: text in tab.page.text_content("#announcements"))


def test_a_zip_chosen_on_the_title_is_walked_in_and_a_bad_drop_leaves_it_running(open_game):
    files = {f"garden/{path.relative_to(EXAMPLE)}": path.read_bytes() for path in EXAMPLE.rglob("*.*")}
    tab = open_game()
    tab.tap_target("More")
    tab.tap_target("Packs")
    with tab.page.expect_file_chooser() as chooser:
        tab.tap_target("Open a pack")
    chooser.value.set_files({"name": "garden.zip", "mimeType": "application/zip", "buffer": zipped(files)})
    start = tab.until(lambda state: state.get("map") == "maps/garden.tmx")["leader"]

    drop(tab, {"bad.zip": zipped({"maps/x.tmx": tmx("").replace("orthogonal", "hexagonal")})})
    hears(tab, "maps/x.tmx: has the orientation 'hexagonal'")

    tab.tap_target("Juniper")
    hears(tab, "You found my garden!")
    assert tab.state()["leader"][1] < start[1] - 48


def test_a_map_dropped_with_its_tileset_is_walked_in(open_game):
    text = tmx(layer(",".join("2" * 81)), (9, 9), '<tileset firstgid="1" source="../sets/t.tsx"/>')
    tab = open_game()
    drop(tab, {"t.png": SHEET, "lawn.tmx": text.encode(), "t.tsx": tileset().encode()})
    start = tab.until(lambda state: state.get("map") == "maps/lawn.tmx")["leader"]
    tab.tap(320, 422)
    assert tab.until(lambda state: state["leader"][0] > start[0] + 2)


def test_the_detector_of_encodings_is_fetched_only_for_a_file_that_needs_it(open_game):
    files = {str(path.relative_to(EXAMPLE)): path.read_bytes() for path in EXAMPLE.rglob("*.*")}
    tab, asked = open_game(), []
    tab.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2].partition(".")[0]))
    drop(tab, {"garden.zip": zipped(files)})
    tab.until(lambda state: state.get("map") == "maps/garden.tmx")
    assert not {"chardet", "editions-1"} & set(asked)

    text = files.pop("maps/garden.tmx").decode().replace("You found my garden!", "Où est la clé ?")
    drop(tab, {"jardin.zip": zipped({**files, "maps/jardin.tmx": text.encode("cp1252")})})
    tab.until(lambda state: state.get("map") == "maps/jardin.tmx")
    tab.tap_target("Juniper")
    hears(tab, "Où est la clé")
    assert "chardet" in asked
