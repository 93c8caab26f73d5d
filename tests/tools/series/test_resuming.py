"""A long job gives one result on any threads, and however often it is killed."""

import os
import re
import subprocess
import time
import unittest

from balance import COMPARISON, MATCHUPS, SELFPLAY, SWEEP
from command import FolderTest, run

JOBS = [(*job, "--runs", 120, "--json") for job in (MATCHUPS, COMPARISON, SWEEP)]
JOBS.append((*SELFPLAY, "--json"))


def resumed(finished):
    """How many batches were found, and of how many."""
    note = re.search(r"(\d+) of (\d+) batches", finished.stderr)
    return (int(note[1]), int(note[2])) if note else None


class Resuming(FolderTest):
    def setUp(self):
        super().setUp()
        self.results = self.folder / "job.results"

    def test_threads_and_stored_results_make_no_difference(self):
        for job in JOBS:
            with self.subTest(job):
                alone = run(*job, "--threads", 1)
                self.assertEqual(alone.returncode, 0)
                stored = run(*job, "--threads", 2, "--resume", self.results)
                size = self.results.stat().st_size
                again = run(*job, "--resume", self.results)
                self.assertEqual((stored.stdout, again.stdout), (alone.stdout, alone.stdout))
                self.assertEqual(self.results.stat().st_size, size)

    def kill_once_it_has_stored(self, job):
        words = [os.environ["RULEWRIGHT"], *map(str, job), "--resume", self.results]
        with subprocess.Popen([*words, "--threads", "1"], stdout=subprocess.DEVNULL) as process:
            while process.poll() is None and not (
                self.results.exists() and self.results.read_text().count("\n") > 1
            ):
                time.sleep(0.005)
            process.kill()

    def test_a_killed_job_carries_on_to_the_same_result(self):
        # The job grows until it is long enough, on this machine, to be killed halfway.
        for runs in (200, 800, 3200, 12800):
            self.results.unlink(missing_ok=True)
            job = (*MATCHUPS, "--runs", runs, "--json")
            self.kill_once_it_has_stored(job)
            finished = run(*job, "--resume", self.results)
            found, total = resumed(finished)
            if found < total:
                break
        self.assertLess(found, total)
        self.assertEqual(finished.stdout, run(*job).stdout)

    def test_a_torn_or_altered_line_is_played_again(self):
        job = (*MATCHUPS, "--runs", 10, "--json")
        expected = run(*job, "--resume", self.results).stdout
        lines = self.results.read_text().splitlines()
        key, count, wins, rest = lines[3].split(" ", 3)
        lines[3] = f"{key} {count} {int(wins) + 1} {rest}"
        self.results.write_bytes("\r\n".join(lines)[:-5].encode())
        finished = run(*job, "--resume", self.results)
        self.assertEqual((finished.stdout, resumed(finished)), (expected, (8, 10)))
        self.assertEqual(resumed(run(*job, "--resume", self.results)), (10, 10))

    def test_zeros_from_a_power_cut_lose_only_their_own_line(self):
        job = (*MATCHUPS, "--runs", 10, "--json", "--resume", self.results)
        run(*job)
        lines = self.results.read_bytes().split(b"\n")
        lines[3] = bytes(len(lines[3]))
        self.results.write_bytes(b"\n".join(lines))
        self.assertEqual([resumed(run(*job)) for _ in range(2)], [(9, 10), (10, 10)])

    def test_only_what_an_edit_leaves_alone_is_used_again(self):
        job = (*MATCHUPS, "--runs", 10, "--json")
        run(*job, "--resume", self.results)
        for change, found in [
            (("--set", "Knight.life=99"), (6, 10)),
            (("--seed", 2), None),
            (("--distance", 5), None),
            (("--time-limit", 5), None),
        ]:
            with self.subTest(change):
                finished = run(*job, *change, "--resume", self.results)
                self.assertEqual(
                    (finished.stdout, resumed(finished)), (run(*job, *change).stdout, found)
                )

    def test_another_kind_of_file_is_left_alone(self):
        for text, code in [
            ("units: {}\n", "not-results"),
            ("rulewright results 2\n", "later-release"),
        ]:
            self.results.write_text(text)
            finished = run(*MATCHUPS, "--resume", self.results)
            self.assertEqual((finished.returncode, self.results.read_text()), (2, text))
            self.assertIn(code, finished.stderr)


if __name__ == "__main__":
    unittest.main()
