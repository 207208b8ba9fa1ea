from helpers import needs_native
from pages import DESKTOP, PHONE, export
from screens import faults, walk


@needs_native
def test_every_screen_in_every_state_fits_and_can_be_used(browsers, server, node_modules, tmp_path):
    (file := tmp_path / "solves.txt").write_text(export())
    found = [
        f"{name}: {fault}"
        for name, page, logged in walk(browsers("chromium"), server, file)
        for fault in faults(page, PHONE, "light") + faults(page, DESKTOP, "dark") + logged
    ]
    assert found == []
