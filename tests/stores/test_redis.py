"""The Redis store: what it keeps, whom it logs in as, and how it gets over Redis's troubles."""

import json
import re
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

from tests.support.redis import Redis
from tests.support.server import Server, failed_start, free_port, wait_until

PASSWORD = "s3cret p@ss:/%"
CHANNEL = "puzzled:1:changes:0"


def documented_rules():
    page = Path("docs/stores.md").read_text(encoding="utf-8")
    return re.search(r"ACL SETUSER puzzled on >\S+ (.*)", page)[1].split()


def mark(server, game, col=0):
    return server.request("POST", game + "/mark", {"row": 0, "col": col})


def version(server, game):
    return server.request("GET", game).json["version"]


class RedisTestCase(unittest.TestCase):
    def start_redis(self, *flags, **settings):
        return self.enterContext(Redis(*flags, **settings))

    def serve(self, url, *flags):
        log = self.enterContext(tempfile.NamedTemporaryFile())
        server = Server("--store", url, "--threads", "2", *flags, stderr=log)
        server.log = Path(log.name).read_text
        self.addCleanup(lambda: self.assertEqual(server.stop(), 0, server.log()))
        return server

    def new_game(self, server):
        reply = server.request("POST", "/mines")
        self.assertEqual(reply.status, 201, reply.body)
        return reply.headers["Location"]

    def assert_refused(self, url, status, words, *flags):
        ended_with, complaint = failed_start("--store", url, *flags)
        self.assertEqual(ended_with, status, complaint)
        self.assertIn(words, complaint)
        self.assertNotIn("s3cret", complaint)


class Starting(RedisTestCase):
    def test_a_bad_url_is_explained_and_never_quoted(self):
        address = self.start_redis().address
        for rest, words in {
            "": "no valid host",
            ":s3cret@": "no valid host",
            ":s3cret@::1": "brackets",
            ":s3cret@[::1": "brackets",
            "user:s3cret": "a port",
            ":s3cret@127.0.0.1:65536": "a port",
            f":s3cret@{address}/one": "a database",
            f":s3cret@{address}/-1": "a database",
            f":s3cret%4@{address}": "%25",
            f"{address}?password=s3cret": "options",
            "127.0.0.1?password=s3cret": "options",
        }.items():
            with self.subTest(rest):
                self.assert_refused("redis://" + rest, 2, words)

    def test_a_refused_login_or_database_stops_the_start(self):
        redis = self.start_redis(password=PASSWORD)
        self.assert_refused(redis.url, 1, "wants a password")
        self.assert_refused(f"redis://:s3cret@{redis.address}", 1, "password is not accepted")
        self.assert_refused(f"redis://x:s3cret@{redis.address}", 1, "password is not accepted")
        self.assert_refused(f"redis://:{quote(PASSWORD)}@{redis.address}/99", 1, "out of range")

    def test_an_error_that_quotes_the_password_is_not_passed_on(self):
        redis = self.start_redis("--rename-command", "AUTH", "")
        self.assert_refused(f"redis://:s3cret@{redis.address}", 1, "password is not accepted")

    def test_a_password_may_be_encoded_in_whole_or_in_part(self):
        redis = self.start_redis(password=PASSWORD)
        whole, part = quote(PASSWORD, safe=""), PASSWORD.replace("%", "%25")
        for login in (whole, ":" + whole, "default:" + part):
            self.new_game(self.serve(f"redis://{login}@{redis.address}/"))

    def test_a_host_may_be_an_ipv6_address(self):
        try:
            free_port("::1")
        except OSError:
            self.skipTest("this machine has no IPv6")
        self.new_game(self.serve(self.start_redis(host="::1").url))

    def test_the_documented_acl_rules_are_enough(self):
        redis = self.start_redis(password="another")
        redis.command("ACL", "SETUSER", "puzzled", "on", ">" + PASSWORD, *documented_rules())
        url = f"redis://puzzled:{quote(PASSWORD)}@{redis.address}/3"
        one, other = self.serve(url), self.serve(url, "--session-ttl", "0")
        game = self.new_game(one)
        redis.command("SCRIPT", "FLUSH")
        self.assertEqual([mark(one, game).status, mark(other, game).status], [200, 200])
        self.assertEqual([redis.command("DBSIZE", db=db) for db in (0, 3)], [0, 1])
        self.assertEqual(one.request("DELETE", game).status, 204)
        wait_until(lambda: b"cmd=ping" in redis.command("CLIENT", "LIST"))
        self.assertEqual(redis.command("ACL", "LOG"), [])

    def test_a_user_who_may_not_subscribe_stops_the_start(self):
        redis = self.start_redis()
        redis.command("ACL", "SETUSER", "x", "on", ">s3cret", *documented_rules(), "resetchannels")
        self.assert_refused(f"redis://x:s3cret@{redis.address}", 1, "NOPERM")

    def test_it_starts_without_redis_and_is_ready_once_that_answers(self):
        redis = self.start_redis()
        redis.stop()
        server = self.serve(redis.url)
        self.assertFalse(server.is_ready())
        self.assertEqual(server.request("GET", "/healthz").status, 200)
        redis.start()
        wait_until(server.is_ready)
        self.new_game(server)


class WithOneGame(RedisTestCase):
    def setUp(self):
        self.redis = self.start_redis("--appendonly", "yes", "--appendfsync", "always")
        self.server = self.serve(self.redis.url, "--log", "json")
        self.game = self.new_game(self.server)
        (self.key,) = self.redis.command("KEYS", "*")

    def calls_of(self, name):
        found = re.search(
            rf"cmdstat_{name}:calls=(\d+)", self.redis.command("INFO", "commandstats").decode()
        )
        return int(found[1]) if found else 0


class Keeping(WithOneGame):
    def test_a_session_is_one_key_that_expires_with_it(self):
        self.assertRegex(self.key, rb"^puzzled:1:[0-9a-f]{32}$")
        self.assertAlmostEqual(self.redis.command("TTL", self.key), 30 * 86400, delta=600)
        mark(self.serve(self.redis.url, "--session-ttl", "0"), self.game)
        self.assertEqual(self.redis.command("TTL", self.key), -1)
        self.assertIsNone(self.server.request("GET", self.game).json["expires_at"])

    def test_a_read_with_no_news_is_one_plain_command(self):
        self.redis.command("CONFIG", "RESETSTAT")
        self.assertEqual(version(self.server, self.game), 0)
        counts = [self.calls_of(name) for name in ("lrange", "lindex", "evalsha", "eval")]
        self.assertEqual(counts, [0, 1, 0, 0])

    def test_racing_servers_give_each_change_its_own_version(self):
        servers = [self.server, self.serve(self.redis.url)]
        with ThreadPoolExecutor(8) as pool:
            replies = list(pool.map(lambda n: mark(servers[n % 2], self.game), range(100)))
        versions = sorted(reply.json["version"] for reply in replies if reply.status == 200)
        self.assertEqual(versions, list(range(1, version(self.server, self.game) + 1)))
        self.assertGreater(len(versions), 50)
        self.assertEqual(servers[1].request("GET", self.game + "?version=7").json["version"], 7)

    def test_a_record_of_megabytes_comes_back_whole(self):
        points = [[n * 7919 % 100003 / 1001, n * 104729 % 99991 / 1001] for n in range(100000)]
        tree = self.server.request("POST", "/quadtrees", {"bounds": [0, 0, 100, 100]})
        path, other = tree.headers["Location"], self.serve(self.redis.url)
        added = self.server.request("POST", path + "/insert", {"points": points})
        self.assertEqual(added.status, 200, added.body)
        self.assertEqual(other.request("GET", path).body, self.server.request("GET", path).body)

    def test_servers_agree_with_a_redis_that_lost_writes(self):
        saved = self.redis.command("DUMP", self.key)
        other = self.serve(self.redis.url)
        for replacements in range(3):
            mark(self.server, self.game)
            self.redis.command("RESTORE", self.key, 0, saved, "REPLACE")
            for _ in range(replacements):
                mark(other, self.game, col=1 + replacements)
            ours, theirs = (each.request("GET", self.game).json for each in (self.server, other))
            self.assertEqual(ours["version"], replacements)
            self.assertEqual(ours, theirs)

    def test_a_key_of_the_wrong_shape_is_an_error_for_that_session_alone(self):
        mark(self.server, self.game)
        saved = self.redis.command("DUMP", self.key)
        for name, *words in (
            ("SET", "text"),
            ("RPOP",),
            ("LPOP",),
            ("RPUSH", "more"),
            ("LSET", 1, ""),
            ("LSET", -1, "E" + "z" * 48),
        ):
            with self.subTest(name=name, words=words):
                self.redis.command("RESTORE", self.key, 0, saved, "REPLACE")
                self.redis.command(name, self.key, *words)
                server = self.serve(self.redis.url)
                reply = server.request("GET", self.game)
                self.assertEqual(reply.status, 500)
                self.assertIn(b"damaged", reply.body)
                self.new_game(server)


class Recovering(WithOneGame):
    def notices(self):
        lines = map(json.loads, self.server.log().splitlines())
        return [line["notice"] for line in lines if "notice" in line]

    def assert_away_and_then_back(self, reason, cure):
        self.assertEqual(mark(self.server, self.game).status, 503)
        self.assertFalse(self.server.is_ready())
        cure()
        wait_until(self.server.is_ready)
        self.assertEqual(mark(self.server, self.game).json["version"], 1)
        wait_until(lambda: len(self.notices()) >= 2)
        away, back = self.notices()
        self.assertRegex(away, f"is away: .*{reason}")
        self.assertRegex(back, "is back$")

    def test_it_gets_over_a_crash(self):
        self.redis.stop()
        self.assert_away_and_then_back("", self.redis.start)

    def test_it_stops_cleanly_while_redis_is_away(self):
        self.redis.stop()
        wait_until(self.notices)
        self.assertEqual(self.server.stop(), 0)
        self.assertEqual(len(self.notices()), 1)

    def test_a_stop_is_not_told_as_a_loss_of_redis(self):
        self.assertEqual(self.server.stop(), 0)
        self.assertEqual(self.notices(), [])

    def test_it_gets_over_a_pause(self):
        self.redis.pause()
        self.assert_away_and_then_back("no answer", self.redis.resume)

    def test_it_does_not_serve_from_a_replica(self):
        primary = self.start_redis(password="keeps the replica from copying it")
        self.redis.command("REPLICAOF", primary.host, primary.port)
        self.assert_away_and_then_back(
            "READONLY", lambda: self.redis.command("REPLICAOF", "NO", "ONE")
        )

    def test_it_waits_for_redis_to_load(self):
        # While it loads, Redis answers only between kilobytes.
        fill = "for i = 1, 3000 do redis.call('SET', i, ARGV[1]) end"
        self.redis.command("EVAL", fill, 0, "x" * 1024)
        self.redis.command("CONFIG", "SET", "rdbcompression", "no")
        self.redis.command("CONFIG", "SET", "appendonly", "no")
        self.redis.command("SAVE")
        self.redis.stop()
        slowly = ["--key-load-delay", "10000", "--loading-process-events-interval-bytes", "1024"]
        self.redis.flags = slowly
        self.redis.start(wait=False)
        wait_until(self.is_loading)
        newcomer = self.serve(self.redis.url)
        self.redis.command("CONFIG", "SET", "key-load-delay", "0")
        wait_until(lambda: newcomer.is_ready() and "LOADING" in newcomer.log())
        self.assertEqual(version(newcomer, self.game), 0)

    def is_loading(self):
        try:
            return b"\nloading:1" in self.redis.command("INFO", "persistence")
        except OSError:
            return False

    def test_a_change_that_got_no_answer_is_not_sent_again(self):
        self.redis.command("CONFIG", "RESETSTAT")
        self.redis.command("CLIENT", "PAUSE", 60000, "WRITE")
        self.assertEqual(mark(self.server, self.game).status, 503)
        self.redis.command("CLIENT", "UNPAUSE")
        wait_until(self.server.is_ready)
        self.assertEqual(version(self.server, self.game), 0)
        self.assertEqual(self.calls_of("lset"), 0)

    def test_lost_scripts_fail_no_request(self):
        self.redis.command("SCRIPT", "FLUSH")
        self.assertEqual([mark(self.server, self.game).json["version"] for _ in "12"], [1, 2])
        self.assertEqual(self.calls_of("eval"), 1)

    def test_a_full_redis_refuses_changes_and_allows_the_rest(self):
        self.redis.command("CONFIG", "SET", "maxmemory", 1)
        for reply in (mark(self.server, self.game), self.server.request("POST", "/mines")):
            self.assertEqual(reply.status, 503)
            self.assertIn(b"the store is full", reply.body)
        self.assertEqual(version(self.serve(self.redis.url), self.game), 0)
        self.assertEqual(self.server.request("DELETE", self.game).status, 204)

    def test_a_long_poll_hears_of_a_change_whose_hint_was_lost(self):
        other = self.serve(self.redis.url)
        with ThreadPoolExecutor() as pool:
            self.redis.command("CONFIG", "RESETSTAT")
            poll = pool.submit(self.server.request, "GET", self.game + "?wait_after=0")
            wait_until(lambda: self.calls_of("lindex"))
            self.redis.command("CLIENT", "KILL", "TYPE", "pubsub")
            mark(other, self.game)
            self.assertEqual(poll.result().json["version"], 1)
        wait_until(lambda: self.redis.command("PUBSUB", "NUMSUB", CHANNEL)[1] == 2)
        self.assertEqual(self.calls_of("publish"), 1)
