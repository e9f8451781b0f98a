"""puzzled --backup: copies that restore, and refusals that leave nothing behind."""

import os
import resource
import shutil
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

from tests.stores.test_sqlite import CLIENTS, Player, StoreTestCase
from tests.support.server import BINARY, TIMEOUT_SECONDS, failed_start, wait_until

SERVICE_USER, OTHER_USER = 61234, 61235


class Backups(StoreTestCase):
    def back_up(self, target="backup.db", store="sqlite:games.db", program=BINARY, **how):
        return subprocess.run([os.path.abspath(program), "--store", store, "--backup", target],
                              cwd=self.folder, capture_output=True, text=True,
                              timeout=TIMEOUT_SECONDS, **how)

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def assert_refused(self, status, words, **how):
        before = self.files()
        done = self.back_up(**how)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertIn(words, done.stderr)
        self.assertTrue(self.files() == before, list(self.files()))
        return done.stderr

    def test_a_backup_of_a_busy_server_restores(self):
        with self.serving() as server, ThreadPoolExecutor(CLIENTS) as pool:
            players = [Player(server) for _ in range(CLIENTS)]
            games = [pool.submit(player.play_until_cut_off, server) for player in players]
            try:
                wait_until(lambda: all(player.version for player in players))
                before = [player.version for player in players]
                done = self.back_up()
                after = players[0].version
                wait_until(lambda: players[0].version > after)
            finally:
                server.kill()
            for game in games:
                game.result()
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        [copy] = self.folder.glob("backup*")
        self.assertEqual((copy.name, copy.stat().st_mode & 0o777), ("backup.db", 0o600))
        with self.serving(file=copy) as server:
            for player, version in zip(players, before):
                later, player.version = player.version - version + 1, version
                self.assert_holds(server, player, unanswered=later)
                self.assertEqual(player.move(server).status, 200)

    def test_a_crashed_servers_changes_are_copied_to_a_file_of_any_name(self):
        name = "file:it's ?mode=memory"
        with self.serving() as server:
            player = Player(server)
            player.move(server)
            server.kill()
        self.assertEqual(self.back_up(name).returncode, 0)
        self.assertEqual(set(self.files()), {"games.db", name})
        with self.serving(file=self.folder / name) as server:
            self.assert_holds(server, player)

    def test_refusals_name_the_cure_and_leave_nothing(self):
        with self.serving() as server:
            Player(server, 3000).move(server)
        (self.folder / "notes").write_text("hello")
        (self.folder / "empty").touch()
        self.assert_refused(1, "exists already", target="games.db")
        self.assert_refused(1, "cannot write", target="absent/backup.db")
        self.assert_refused(2, "standard output", target="-")
        self.assert_refused(1, "cannot read", store="sqlite:absent.db")
        self.assert_refused(1, "not an SQLite database", store="sqlite:notes")
        self.assert_refused(1, "holds no store", store="sqlite:empty")
        self.assert_refused(2, "export", store="memory")
        self.assertNotIn("secret", self.assert_refused(2, "redis-cli --rdb",
                                                       store="redis://:secret@127.0.0.1:1"))
        self.assert_refused(1, "has room", preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_FSIZE, (40000, 40000)))

    def test_a_variable_does_not_turn_the_server_into_a_backup(self):
        _, message = failed_start("--store", "memory:", variables={"PUZZLED_BACKUP": "backup.db"})
        self.assertIn("takes nothing after it", message)

    @unittest.skipUnless(os.geteuid() == 0, "needs root")
    def test_no_user_leaves_files_that_lock_the_server_out(self):
        with self.serving() as server:
            Player(server, 3000).move(server)
        os.chown(self.file, SERVICE_USER, SERVICE_USER)
        self.assertEqual(self.back_up().returncode, 0)
        self.assertEqual({path.name: path.stat().st_uid for path in self.folder.iterdir()},
                         {"games.db": SERVICE_USER, "backup.db": 0})
        self.folder.chmod(0o777)
        self.file.chmod(0o644)
        self.assert_refused(1, "belongs to another user", target="other.db", user=OTHER_USER,
                            program=shutil.copy(BINARY, self.folder))
