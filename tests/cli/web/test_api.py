import json
import re
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from helpers import COLORS, RUBIK, SCRAMBLE, has_cross, needs_native, run, run_json, spawn

from rubik import Cube
from rubik.cli.web.routes.index import ROUTES
from rubik.cli.web.server import create_app
from rubik.cli.web.tokens import kept_token
from rubik.solver import solve_cross
from rubik.solver.coach.history.database import History

STATE = Cube.from_scramble(SCRAMBLE).colors
LINK = "https://alg.cubing.net/?setup=R_U_F2&alg=x2_D-_R-"


@pytest.fixture
def client():
    client = create_app("secret").test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = "token secret"
    return client


def with_file(client, route, data, **fields):
    return client.post(f"/page/{route}", data=data, headers={"X-Rubik-Fields": json.dumps(fields)})


def arguments(fields):
    texts = [fields[name] for name in ("scramble", "solution", "moves") if name in fields]
    names = [name for name in fields if name not in ("scramble", "solution", "moves")]
    return [*texts, *(f"--{name.replace('_', '-')}={fields[name]}" for name in names)]


@needs_native
@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("solve-cross", {"scramble": SCRAMBLE}),
        ("solve-cross", {"state": STATE, "cross": "any", "method": "graph"}),
        ("solve-cross", {"scramble": SCRAMBLE, "pairs": 1}),
        ("solve", {"scramble": SCRAMBLE, "cross": "blue"}),
        ("solve", {"state": STATE, "method": "beginner"}),
        ("solve", {"scramble": SCRAMBLE, "method": "two-phase"}),
        ("review", {"scramble": SCRAMBLE, "solution": "z2 y' R' U2 F U R' D F"}),
        ("review", {"state": STATE, "solution": "R U", "cross": "red"}),
        ("review", {"scramble": LINK}),
        ("solve", {"scramble": SCRAMBLE, "style": "human"}),
        ("solve-cross", {"scramble": SCRAMBLE, "style": "human", "cross": "any"}),
        ("solve-cross", {"scramble": SCRAMBLE, "faces": "RUFLD", "extra": 1, "timeout": 9.5}),
        ("solve-cross", {"scramble": SCRAMBLE, "pairs": 1, "slot": "blue-red"}),
        ("solve", {"scramble": SCRAMBLE, "effort": 1}),
        ("solve", {"scramble": SCRAMBLE, "method": "two-phase", "max_length": 20}),
        ("find", {"scramble": SCRAMBLE, "goal": "eo-line", "extra": 0}),
        ("next", {"scramble": SCRAMBLE, "moves": "z2 y' R' U2 F U R' D F"}),
    ],
)
def test_the_api_returns_the_commands_own_json(client, command, fields):
    assert client.post(f"/api/{command}", json=fields).json == run_json(command, *arguments(fields))


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("solve-cross", {"scramble": "R Q"}),
        ("solve-cross", {"scramble": "R", "cross": "pink"}),
        ("solve", {"scramble": "R", "method": "graph"}),
        ("solve", {"state": STATE[:-1]}),
        ("solve", {"state": "W" + STATE[1:]}),
        ("review", {"scramble": "R", "solution": "(R"}),
    ],
)
def test_bad_input_is_a_400_in_the_commands_words(client, command, fields):
    response = client.post(f"/api/{command}", json=fields)
    assert response.status_code == 400
    assert response.json["error"] in run(command, *arguments(fields)).stderr


@pytest.mark.parametrize("command", ["solve-cross", "solve", "review"])
@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("", "JSON object"),
        ("[1]", "JSON object"),
        (b"\xff{", "JSON is damaged"),
        ("[" * 50_000, "nested"),
        ("{}", "a scramble or a state"),
        ('{"scramble": 5}', "must be a string"),
        ('{"scrambel": "R"}', "not a field"),
        (json.dumps({"scramble": "R", "state": STATE}), "not both"),
    ],
    ids=range(8),
)
def test_a_bad_body(client, command, body, words):
    response = client.post(f"/api/{command}", data=body)
    assert response.status_code == 400
    assert words in response.json["error"]


@needs_native
def test_files_come_as_text(client):
    cube, own = "z2 R U2 R' U' R U' R'", "L U L' U L U2 L'"
    answer = client.post("/api/next", json={"scramble": cube, "algs": f"Sune: {own}"}).json
    assert own in answer["ways"][0]["moves"]
    refused = client.post("/api/solve", json={"scramble": "R", "style": "human", "like": "?"})
    assert (refused.status_code, "line 1" in refused.json["error"]) == (400, True)


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        ("review", {"scramble": "https://alg.cubing.net/?setup=R_U"}),
        ("review", {"scramble": "https://alg.cubing.net/?x=1"}),
        ("game", {"scramble": STATE}),
        ("drill", {"slot": "blue-red", "goal": "cross"}),
        ("progress", {"file": b'{"solution": "R"}'}),
        ("load", {"file": b"not a history, but longer than its header"}),
        ("exercise", {"scramble": "R", "goal": "pll"}),
    ],
)
def test_the_page_is_never_given_a_terminals_advice(client, route, fields):
    if "file" in fields:
        answer = with_file(client, route, fields["file"])
    else:
        answer = client.post(f"/page/{route}", json=fields)
    assert not re.search("--|quotes|`|/tmp", answer.json["error"])


@needs_native
def test_a_report_is_text_whatever_a_file_holds(client):
    about = json.dumps({"1": {"name": "<b>\x01&\ud800"}})
    solves = [[[0, 9000 + at], SCRAMBLE, "", 1767268800] for at in range(40)]
    text = json.dumps({"session1": solves, "properties": {"sessionData": about}})
    answer = with_file(client, "progress", text.encode())
    assert answer.json["sessions"][0][0].startswith("<b>")
    assert answer.json["report"]["solves"][0]["time"] == "9.03"


@needs_native
def test_half_a_character_in_a_key_is_stored_once(client):
    for _ in range(2):
        body = json.dumps({"scramble": "R", "solution": "R'", "key": "\ud800"})
        assert client.post("/page/attempt", data=body).json["passed"]
    assert len(History().attempts()) == 1


def test_an_impossible_cube_names_its_suspects(client):
    state = Cube().colors[:50] + "G" + Cube().colors[51:]
    assert client.post("/api/solve", json={"state": state}).json["suspects"] == [50]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:5454", "Origin": "http://127.0.0.1:5454"}, 200),
        ({"Host": "localhost:9"}, 200),
        ({"Host": "example.com"}, 403),
        ({"Host": "localhost.example.com"}, 403),
        ({"Origin": "http://example.com"}, 403),
        ({"Origin": "http://localhost:8080"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_refused(client, headers, status):
    response = client.post("/api/solve-cross", json={"scramble": "R"}, headers=headers)
    assert response.status_code == status
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_other_failures_are_json_too(client):
    large = client.post("/api/solve-cross", json={"scramble": "R " * 40_000})
    assert (large.status_code, "64,000 bytes" in large.json["error"]) == (413, True)
    for path, status in (("/api/solve", 405), ("/api/nothing", 404)):
        assert (client.get(path).status_code, [*client.get(path).json]) == (status, ["error"])
    assert "POST" in client.get("/api/solve").headers["Allow"]


@needs_native
def test_a_search_is_cut_off(client, monkeypatch):
    monkeypatch.setattr("rubik.cli.web.routes.api.TIMEOUT", 0)
    superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"
    response = client.post("/api/solve-cross", json={"scramble": superflip, "pairs": 2})
    assert (response.status_code, "in time" in response.json["error"]) == (422, True)


@needs_native
@pytest.mark.parametrize(
    "fields", [{"cross": "pink"}, {"slot": "red-orange"}, {"hints": 9}, {"millis": -1}]
)
def test_an_edited_exercise_cannot_spoil_the_history(client, fields):
    answer = client.post("/page/attempt", json={"scramble": "R", "solution": "R'", **fields}).json
    assert (answer["is_final"], History().attempts()) == (True, [])


@needs_native
def test_twenty_clients_at_once_get_right_answers(server):
    def work(number):
        connection, color = HTTPConnection(urlsplit(server).netloc, timeout=100), COLORS[number % 6]

        def post(route, **fields):
            connection.request("POST", f"/api/{route}", json.dumps({"cross": color, **fields}))
            return json.load(connection.getresponse())

        for turn, method in enumerate(("cfop", "two-phase", "beginner")):
            cube = Cube.random(3 * number + turn)
            whole = post("solve", state=cube.colors, method=method)
            assert cube.copy().apply(f"{whole['rotation']} {whole['moves']}").is_solved()
            cross = post("solve-cross", state=cube.colors)
            text = f"{cross['rotation']} {cross['moves']}"
            assert has_cross(cube.copy().apply(text), color)
            assert cross["length"] == solve_cross(cube, color).length
            assert post("review", state=cube.colors, solution=text)["grade"] == "optimal"
        connection.close()

    with ThreadPoolExecutor(20) as pool:
        list(pool.map(work, range(20)))


def test_a_busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = spawn("web", "--port", port := taken.getsockname()[1], "--no-browser")
    assert result.returncode == 1
    assert f"port {port} is in use" in result.stderr


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr("rubik.cli.commands.web.find_spec", lambda name: None)
    assert "pip install '.[web]'" in run("web").stderr


def test_it_opens_the_browser_and_stops_on_ctrl_c(monkeypatch, data_folder):
    monkeypatch.setenv("BROWSER", "echo")
    with subprocess.Popen([RUBIK, "web", "--port", "0"], stdout=subprocess.PIPE) as process:
        try:
            said, opened = process.stdout.readline(), process.stdout.readline()
            process.send_signal(signal.SIGINT)
            assert process.wait(20) == 130
        finally:
            process.kill()
    token = (data_folder / "token").read_text()
    address = re.search(r"http://127.0.0.1:\d+/\?token=\w+", said.decode())[0]
    assert (address.endswith(token), token in opened.decode()) == (True, False)
    assert opened.decode().strip() == (data_folder / "open.html").as_uri()
    assert address in (data_folder / "open.html").read_text()
    for path in (data_folder, *data_folder.iterdir()):
        assert path.stat().st_mode & 0o077 == 0
    assert kept_token() == token


@pytest.mark.parametrize("given", ["", "token wrong", "token secre", "token sécret"])
def test_the_pages_routes_need_the_token_and_the_api_does_not(client, given):
    client.environ_base["HTTP_AUTHORIZATION"] = given
    for path in ROUTES:
        status = client.post(path, json={"scramble": "R Q"}).status_code
        assert status == (403 if path.startswith("/page/") else 400)
    assert not History().path.exists()


def test_a_backup_goes_out_and_in_as_it_is_whatever_its_size(client, monkeypatch, tmp_path):
    rows = [[[0, 9000], SCRAMBLE, "x" * 40_000, 1767268800 + 60 * at] for at in range(1200)]
    assert with_file(client, "load", json.dumps({"session1": rows}), keep=True).json["undo"]
    backup = client.post("/page/download", json={"kind": "history"}).data
    assert len(backup) > 48_000_000
    monkeypatch.setenv("RUBIK_DATA_DIR", str(tmp_path / "other"))
    assert "Added 1,200 solves" in with_file(client, "load", backup, keep=True).json["message"]
