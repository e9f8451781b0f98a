"""Redis as hosts offer it: behind TLS, on a socket, as a cluster, and in version 6."""

import contextlib
import subprocess
import tempfile
from pathlib import Path

from tests.stores.test_redis import CHANNEL, RedisTestCase, mark
from tests.support.relay import Relay
from tests.support.server import Server, free_port, wait_until


class OverTls(RedisTestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.ca = cls.certify("ca")
        cls.other_ca = cls.certify("other-ca")
        for name, subject in (("named", "DNS:localhost"), ("numbered", "IP:127.0.0.1"),
                              ("stranger", "DNS:redis.invalid,IP:127.0.0.2")):
            cls.certify(name, "-CA", cls.ca, "-CAkey", "ca.key",
                        "-addext", f"subjectAltName={subject}")

    @classmethod
    def certify(cls, name, *flags):
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-nodes", "-pkeyopt",
                        "ec_paramgen_curve:P-256", "-subj", f"/CN={name}", "-keyout", f"{name}.key",
                        "-out", f"{name}.pem", *flags],
                       cwd=cls.folder, check=True, capture_output=True)
        return str(cls.folder / f"{name}.pem")

    def setUp(self):
        self.port = free_port()
        self.url = f"rediss://:s3cret@localhost:{self.port}"
        self.redis = self.start_redis(
            "--tls-port", str(self.port), "--tls-auth-clients", "no", "--tls-ca-cert-file", self.ca,
            "--tls-cert-file", self.folder / "named.pem",
            "--tls-key-file", self.folder / "named.key", password="s3cret")

    def present(self, name):
        self.redis.command("CONFIG", "SET", "tls-cert-file", self.folder / f"{name}.pem",
                           "tls-key-file", self.folder / f"{name}.key")

    def test_servers_share_changes_and_large_records(self):
        one = self.serve(self.url, "--store-ca-file", self.ca)
        other = self.serve(self.url.replace("rediss", "valkeys"), "--store-ca-file", self.ca)
        self.assertEqual(self.redis.command("PUBSUB", "NUMSUB", CHANNEL)[1], 2)
        path = one.request("POST", "/quadtrees", {"bounds": [0, 0, 100, 100]}).headers["Location"]
        points = [[n / 101, n * 7919 % 100] for n in range(10000)]
        self.assertEqual(one.request("POST", path + "/insert", {"points": points}).status, 200)
        self.assertEqual(other.request("GET", path).body, one.request("GET", path).body)

    def test_the_systems_authorities_are_the_default(self):
        with Server("--store", self.url, variables={"SSL_CERT_FILE": self.ca}) as server:
            self.new_game(server)

    def test_an_unknown_authority_or_a_wrong_name_stops_the_start(self):
        numbered = self.url.replace("localhost", "127.0.0.1")
        for url, flags, words in ((self.url, [], "not trusted"),
                                  (self.url, ["--store-ca-file", self.other_ca], "not trusted"),
                                  (numbered, ["--store-ca-file", self.ca], "IP address mismatch")):
            self.assert_refused(url, 1, words, *flags)
        self.present("stranger")
        self.assert_refused(self.url, 1, "hostname mismatch", "--store-ca-file", self.ca)
        self.present("numbered")
        self.new_game(self.serve(numbered, "--store-ca-file", self.ca))

    def test_both_connections_come_back_but_only_to_a_trusted_redis(self):
        server = self.serve(self.url, "--store-ca-file", self.ca)
        game = self.new_game(server)
        self.present("stranger")
        for kind in ("normal", "pubsub"):
            self.redis.command("CLIENT", "KILL", "TYPE", kind)
        wait_until(lambda: "hostname mismatch" in server.log())
        self.assertEqual(mark(server, game).status, 503)
        self.present("named")
        wait_until(server.is_ready)
        wait_until(lambda: self.redis.command("PUBSUB", "NUMSUB", CHANNEL)[1] == 1)
        self.assertEqual(mark(server, game).json["version"], 1)

    def test_a_demand_for_a_client_certificate_stops_the_start(self):
        self.redis.command("CONFIG", "SET", "tls-auth-clients", "yes")
        self.assert_refused(self.url, 1, "client certificate", "--store-ca-file", self.ca)

    def test_a_ca_file_must_be_good_and_of_use(self):
        for path in (self.folder / "absent", self.folder / "ca.key"):
            self.assert_refused(self.url, 2, "PEM certificates", "--store-ca-file", path)
        self.assert_refused(self.redis.url, 2, "is for --store rediss", "--store-ca-file", self.ca)


class RelayOfRedis6(Relay):
    """Wraps READONLY as Redis 6 does when a script meets it."""

    def pass_replies(self, redis, server):
        wrapped = b"-ERR Error running script (call to f_0): @user_script:5: @user_script: 5: "
        with contextlib.suppress(OSError):
            while replies := redis.recv(65536):
                server.sendall(replies.replace(b"-READONLY", wrapped + b"-READONLY"))


class Elsewhere(RedisTestCase):
    def test_a_socket_and_valkeys_scheme_lead_to_the_same_sessions(self):
        path = self.enterContext(tempfile.TemporaryDirectory()) + "/redis.sock"
        redis = self.start_redis("--unixsocket", path, password="s3cret")
        game = self.new_game(self.serve(f"unix://:s3cret@{path}?db=2"))
        self.assertEqual(mark(self.serve(f"valkey://:s3cret@{redis.address}/2"), game).status, 200)
        self.assert_refused(f"unix://{path}", 1, f"{path} refuses this server: it wants a password")
        self.assert_refused(f"unix://{path}?password=s3cret", 2, "an option other than db")
        self.assert_refused("unix://:s3cret@redis.sock", 2, "absolute path")
        self.assert_refused("unix:///" + "x" * 107, 2, "107 bytes")

    def test_a_cluster_is_refused_by_name(self):
        redis = self.start_redis("--cluster-enabled", "yes", "--cluster-port", str(free_port()))
        self.assert_refused(redis.url, 1, "Redis Cluster")
        redis.command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        self.assert_refused(redis.url, 1, "Redis Cluster")
        self.assert_refused(redis.url + "/1", 1, "Redis Cluster")

    def test_a_wrapped_readonly_drops_the_connection(self):
        redis, primary = self.start_redis(), self.start_redis(password="keeps it from copying")
        server = self.serve(self.enterContext(RelayOfRedis6(redis)).url)
        game = self.new_game(server)
        redis.command("REPLICAOF", primary.host, primary.port)
        self.assertEqual(mark(server, game).status, 503)
        wait_until(lambda: "READONLY" in server.log())
        self.assertRegex(server.log(), "is away: ERR Error running script.*READONLY")
