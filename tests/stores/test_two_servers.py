"""Two servers on one Redis act as one, also when Redis is away or loses writes."""

import itertools
import json
import time
import unittest
from concurrent.futures import ThreadPoolExecutor

from tests.support.redis import Redis
from tests.support.relay import Relay
from tests.support.server import TIMEOUT_SECONDS, Server, event_data, read_event, wait_until

CLIENTS = 16
END = b"event: end\ndata: {}\n"


class TwoServers(unittest.TestCase):
    """`two` reaches Redis through `relay`. `tree` is a search tree that both have read."""

    def setUp(self):
        self.redis = self.enterContext(Redis())
        self.relay = self.enterContext(Relay(self.redis))
        self.one, self.two = self.start(self.redis.url), self.start(self.relay.url)
        self.both = (self.one, self.two)
        self.tree = self.create(self.one)
        self.read(self.two)

    def start(self, url, *flags):
        return self.enterContext(Server("--store", url, "--threads", "2", *flags))

    def create(self, server, kind="/bsts", body=None):
        reply = server.request("POST", kind, body)
        self.assertEqual(reply.status, 201, reply.body)
        return reply.headers["Location"]

    def ask(self, server, method, path, *request, **options):
        reply = server.request(method, self.tree + path, *request, **options)
        self.assertEqual(reply.status, 200, reply.body)
        return reply.json

    def read(self, server, **query):
        return self.ask(server, "GET", "", query=query)

    def insert(self, server, value, key=None):
        headers = {"Idempotency-Key": key} if key else {}
        return self.ask(server, "POST", "/insert", {"value": value}, headers=headers)

    def send(self, server, path, method="GET", body=None, headers=None):
        connection = server.connect()
        self.addCleanup(connection.close)
        connection.request(method, self.tree + path, body, headers or {})
        return connection

    def follow(self, server):
        """A stream, whose first event has been checked."""
        stream = self.send(server, "/events").getresponse()
        self.assertEqual(self.next_state(stream), self.read(server))
        return stream

    def poll(self, server, version):
        """A long poll, which the server has begun to hold."""
        connection = self.send(server, f"?wait_after={version}&timeout=300")
        wait_until(lambda: b"long_polls 1\n" in server.request("GET", "/metrics").body)
        return connection

    def next_event(self, stream):
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while (event := read_event(stream)) == b":\n":
            self.assertLess(time.monotonic(), deadline, "only heartbeats came")
        self.assertTrue(event, "the stream closed")
        return event

    def next_state(self, stream):
        return event_data(self.next_event(stream))

    def wait_until_ready(self):
        wait_until(lambda: all(server.is_ready() for server in self.both))

    def at_once(self, request):
        """The replies to `request(server, number)` from clients spread over both servers."""
        with ThreadPoolExecutor(CLIENTS) as pool:
            return list(pool.map(request, itertools.cycle(self.both), range(CLIENTS)))


class Changes(TwoServers):
    def test_marks_at_once_get_each_version_once(self):
        game = self.create(self.one, "/mines", {"rows": 1, "cols": CLIENTS, "mines": 1})
        replies = self.at_once(lambda server, col: server.request(
            "POST", f"{game}/mark", {"row": 0, "col": col}))
        self.assertEqual([reply.status for reply in replies], [200] * CLIENTS)
        self.assertCountEqual([reply.json["version"] for reply in replies], range(1, CLIENTS + 1))
        for server in self.both:
            self.assertEqual(server.request("GET", game).json["board"], ["F" * CLIENTS])

    def test_a_server_that_replays_slowly_gets_its_turn_beside_a_busy_one(self):
        self.tree = self.create(self.one, "/quadtrees")
        self.ask(self.one, "POST", "/insert", {"random": 50000})
        insert = ("POST", f"{self.tree}/insert", {"random": 1})
        # Each append is still a race, so now and then one request loses every attempt.
        statuses = (self.two.request(*insert).status for _ in range(4))
        with ThreadPoolExecutor(1) as pool:
            succeeds = pool.submit(lambda: 200 in statuses)
            while not succeeds.done():
                self.one.request(*insert)
            self.assertTrue(succeeds.result())

    def test_of_clients_with_one_if_match_one_succeeds(self):
        for version in range(10):
            replies = self.at_once(lambda server, number: server.request(
                "POST", f"{self.tree}/insert", {"value": version * CLIENTS + number},
                headers={"If-Match": f'"{version}"'}))
            self.assertCountEqual([r.status for r in replies], [200] + [412] * (CLIENTS - 1))

    def test_a_request_whose_reply_was_lost_is_applied_once(self):
        self.insert(self.one, 5)
        self.insert(self.one, 3)
        lost = self.send(self.one, "/undo", "POST", headers={"Idempotency-Key": "k"})
        self.read(self.two, wait_after=2)
        lost.close()
        again = self.ask(self.two, "POST", "/undo", headers={"Idempotency-Key": "k"})
        self.assertEqual((again["version"], again["preorder"]), (3, [5]))

    def test_clients_with_one_key_all_get_the_first_answer(self):
        for value in range(10):
            replies = self.at_once(lambda server, _: self.insert(server, value, f"key{value}"))
            self.assertEqual({(r["version"], r["changed"]) for r in replies}, {(value + 1, True)})

    def test_a_key_is_bound_to_its_request_on_the_other_server(self):
        self.insert(self.one, 1, "k")
        reply = self.two.request(
            "POST", f"{self.tree}/insert", {"value": 2}, headers={"Idempotency-Key": "k"})
        self.assertEqual(reply.json["code"], "idempotency_mismatch")

    def test_both_give_the_same_past_and_history(self):
        states = [self.insert(self.both[value % 2], value) for value in range(4)]
        states.append(self.ask(self.one, "POST", "/undo"))
        for server, state in itertools.product(self.both, states):
            self.assertEqual(
                self.read(server, version=state["version"])["preorder"], state["preorder"])
        self.assertEqual(*(self.ask(server, "GET", "/history") for server in self.both))

    def test_a_deletion_reaches_readers_streams_and_long_polls(self):
        stream, poll = self.follow(self.two), self.poll(self.two, 0)
        self.assertEqual(self.one.request("DELETE", self.tree).status, 204)
        self.assertEqual(self.next_event(stream), END)
        self.assertEqual(poll.getresponse().status, 404)
        for server, method in itertools.product(self.both, ("GET", "DELETE")):
            self.assertEqual(server.request(method, self.tree).status, 404)

    def test_a_cached_session_is_gone_once_the_other_server_deletes_it(self):
        self.one.request("DELETE", self.tree)
        reply = self.two.request("POST", f"{self.tree}/insert", {"value": 1})
        self.assertEqual(reply.status, 404)


class Expiry(TwoServers):
    def test_changes_elsewhere_keep_a_session_alive_until_they_stop(self):
        brief = self.start(self.redis.url, "--session-ttl", "2s")
        self.one.request("DELETE", self.tree)
        self.tree = self.create(brief)
        stream = self.follow(self.two)
        self.read(self.one)
        for value in range(6):
            time.sleep(0.5)
            self.insert(brief, value)
            self.assertEqual(self.next_state(stream)["version"], value + 1)
        self.assertEqual(self.read(self.one), self.read(brief))
        self.assertEqual(self.next_event(stream), END)
        for server in (*self.both, brief):
            self.assertEqual(server.request("GET", self.tree).status, 404)
        wait_until(lambda: self.redis.command("KEYS", "*") == [])


class Listeners(TwoServers):
    def play(self, servers):
        """Inserts and undos, through the servers in turn. Gives the version and tree of each."""
        moves = [5, 3, None, 8, 9, None, None, 1, None, None, 2]
        return [self.outline(self.insert(server, value) if value else
                             self.ask(server, "POST", "/undo"))
                for server, value in zip(itertools.cycle(servers), moves)]

    def outline(self, state):
        return state["version"], state["preorder"]

    def assert_hears(self, stream, changes):
        for change in changes:
            self.assertEqual(self.outline(self.next_state(stream)), change)

    def test_streams_on_both_servers_get_every_change_and_undo(self):
        streams = [self.follow(server) for server in self.both]
        changes = self.play(self.both)
        for stream in streams:
            self.assert_hears(stream, changes)

    def test_streams_get_racing_changes_once_each_and_in_order(self):
        streams = [self.follow(server) for server in self.both]
        changes = sorted(map(self.outline, self.at_once(self.insert)))
        for stream in streams:
            self.assert_hears(stream, changes)

    def test_a_client_that_comes_back_gets_the_present_state_first(self):
        for server in self.both:
            self.follow(server).close()
        for value, server in enumerate(self.both):
            self.insert(self.one, value)
            latest = self.insert(self.one, value + 10)
            stream = self.send(server, "/events", headers={"Last-Event-ID": "0"}).getresponse()
            self.assertEqual(self.outline(self.next_state(stream)), self.outline(latest))

    def test_a_long_poll_is_answered_by_a_change_elsewhere(self):
        poll = self.poll(self.two, 0)
        self.insert(self.one, 7)
        self.assertEqual(json.load(poll.getresponse())["preorder"], [7])

    def test_lost_hints_only_delay_events(self):
        stream, poll = self.follow(self.two), self.poll(self.two, 0)
        self.assertTrue(self.relay.subscribed.wait(TIMEOUT_SECONDS))
        self.relay.loses_hints = True
        self.assert_hears(stream, self.play([self.one]))
        self.assertGreater(json.load(poll.getresponse())["version"], 0)
        self.one.request("DELETE", self.tree)
        self.assertEqual(self.next_event(stream), END)
        self.assertGreater(self.relay.lost, 0)

    def test_a_long_run_of_lost_hints_costs_a_stream_no_event(self):
        stream = self.follow(self.two)
        self.relay.loses_hints = True
        for value in range(200):
            self.insert(self.one, value)
        self.assert_hears(stream, [(count, list(range(count))) for count in range(1, 201)])

    def test_a_stream_stays_open_while_redis_is_away(self):
        stream = self.follow(self.two)
        self.redis.command("SAVE")
        self.redis.stop()
        self.assertEqual(self.two.request("GET", self.tree).status, 503)
        time.sleep(3.5)  # long enough for the stream to ask Redis by itself
        self.redis.start()
        self.wait_until_ready()
        self.assert_hears(stream, self.play([self.one]))


class LostWrites(TwoServers):
    """Both servers know the values 1, 2 and 3, but Redis has saved only the first."""

    def setUp(self):
        super().setUp()
        self.insert(self.one, 1)
        self.redis.command("SAVE")
        self.insert(self.one, 2, "second")
        self.insert(self.two, 3)
        self.read(self.one)

    def crash(self):
        self.redis.restart()
        self.wait_until_ready()

    def assert_both_show(self, values):
        for server in reversed(self.both):
            state = self.read(server)
            self.assertEqual((state["version"], state["preorder"]), (len(values), values))

    def test_both_go_back_to_what_redis_holds(self):
        self.crash()
        self.assert_both_show([1])

    def test_other_changes_in_the_lost_versions_are_noticed(self):
        self.crash()
        self.insert(self.one, 20)
        self.insert(self.one, 30)
        self.assert_both_show([1, 20, 30])

    def test_a_change_is_not_built_on_lost_ones(self):
        self.crash()
        for value in (20, 30, 40):
            self.insert(self.one, value)
        self.assertEqual(self.insert(self.two, 50)["preorder"], [1, 20, 30, 40, 50])

    def test_the_key_of_a_lost_change_is_forgotten_with_it(self):
        self.crash()
        self.insert(self.two, 2, "second")
        self.assert_both_show([1, 2])

    def test_a_stream_goes_back_and_then_on(self):
        stream = self.follow(self.two)
        self.crash()
        self.assertEqual(self.next_state(stream)["preorder"], [1])
        self.insert(self.one, 20)
        self.assertEqual(self.next_state(stream)["preorder"], [1, 20])

    def test_a_stream_hears_of_another_state_with_the_same_version(self):
        stream = self.follow(self.two)
        self.relay.loses_hints = True
        self.crash()
        self.insert(self.one, 20)
        self.insert(self.one, 30)
        wait_until(lambda: self.next_state(stream)["preorder"] == [1, 20, 30])

    def test_a_session_that_was_never_saved_ends(self):
        self.tree = self.create(self.one)
        stream = self.follow(self.two)
        self.crash()
        self.assertEqual(self.next_event(stream), END)
        self.assertEqual(self.one.request("GET", self.tree).status, 404)
