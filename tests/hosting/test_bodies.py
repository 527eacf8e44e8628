from contextlib import ExitStack, closing
from select import select

import pytest

from grimuar.hosting.bodies import LARGE_ARRIVING, LARGE_EACH, MB

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def begin_upload(visitor, path, size, sent=b""):
    connection = visitor.connection()
    connection.request("POST", path, sent, {"Content-Length": str(size), "Cookie": visitor.cookie})
    return closing(connection)


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("/accounts/login/", 1),
        ("/no/such/portrait", 1),
        ("/campaigns/1/characters/1/portrait", 25),
        ("/import/", 200),
        ("/api/v1/import", 200),
    ],
)
def test_too_large_a_body_is_refused_before_it_is_sent(server, path, limit):
    with begin_upload(server.visitor(), path, limit * MB + 1) as upload:
        answer = upload.getresponse()
        assert answer.status == 413
        assert f"The limit is {limit} MB." in answer.read().decode()


def test_the_api_refuses_in_json_and_in_the_callers_language(server):
    answer = server.visitor().request("POST", "/api/v1/campaigns", b"x" * 5 * MB, {"Accept-Language": "ru"})
    assert (answer.status, answer.json) == (
        413,
        {"error": "Слишком большой размер: можно не больше 1 МБ.", "fields": {}},
    )


def test_a_browser_is_refused_with_a_page(server):
    answer = server.visitor().request("POST", "/accounts/login/", b"x" * 2 * MB, {"Accept": "text/html"})
    assert answer.status == 413
    assert "<p>That is too large. The limit is 1 MB.</p>" in answer.text


def test_a_body_of_unstated_length_is_limited_too(server):
    assert server.visitor().request("POST", "/accounts/language/", iter([b"x" * MB, b"x"]), FORM).status == 413


def test_a_body_at_the_limit_arrives_whole_even_in_chunks(server):
    end = b"&language=ru"
    answer = server.visitor().request("POST", "/accounts/language/", iter([b"x" * (MB - len(end)), end]), FORM)
    assert "django_language=ru" in answer.headers["Set-Cookie"]


def test_slow_uploads_stall_nobody(server):
    visitor = server.visitor()
    with ExitStack() as uploads:
        for _ in range(40):
            uploads.enter_context(begin_upload(visitor, "/accounts/login/", 1000, sent=b"username="))
        assert visitor.get("/accounts/login/").status == 200


def assert_one_is_refused(stack, visitors):
    uploads = [stack.enter_context(begin_upload(visitor, "/import/", 3 * MB, b"x" * 2 * MB)) for visitor in visitors]
    [answered], _, _ = select([upload.sock for upload in uploads], [], [], 20)
    assert answered.recv(12) == b"HTTP/1.1 429"


def test_one_users_large_uploads_leave_room_for_others(server):
    with ExitStack() as stack:
        assert_one_is_refused(stack, [server.visitor("Жадина") for _session in range(LARGE_EACH + 1)])
        assert server.visitor("Ёжик").api("import", "x" * 2 * MB).status == 400


def test_only_so_many_large_uploads_arrive_at_once(own_server):
    with ExitStack() as stack:
        assert_one_is_refused(stack, [own_server.visitor(f"user{number}") for number in range(LARGE_ARRIVING + 1)])
