"""A server that cannot start says which option is at fault."""

import tempfile

from tests.support.server import ServerTestCase, failed_start


class Starting(ServerTestCase):
    def assert_refused(self, flags, status, words):
        ended_with, complaint = failed_start(*flags)
        self.assertEqual(ended_with, status, complaint)
        self.assertIn(words, complaint)

    def test_a_port_in_use_is_not_shared(self):
        port = self.server.address.rpartition(":")[2]
        self.assert_refused(["--port", port], 1, "in use; try another --port")

    def test_a_host_must_be_an_address(self):
        self.assert_refused(["--host", "127.0.0.1:80"], 2, "must be an address like")

    def test_a_store_must_be_of_a_known_sort(self):
        self.assert_refused(["--store", "games.db"], 2, "must be memory, sqlite:PATH or redis://")
        self.assert_refused(["--store", "memory:1G"], 2, "memory takes nothing after it")

    def test_a_key_file_must_be_there_and_be_small(self):
        self.assert_refused(["--api-key-file", "no/such/file"], 2,
                            "--api-key-file no/such/file: No such file")
        with tempfile.NamedTemporaryFile("w") as keys:
            print("k" * 32768, file=keys, flush=True)
            self.assert_refused(["--api-key-file", keys.name], 2, "more than 32768 bytes")
