"""Two ranks of MPICH, on one machine, give the result of one."""

import os
import sys
import unittest
from pathlib import Path

import ranks
from balance import COMPARISON, MATCHUPS, SELFPLAY, SWEEP
from command import EXIT_SKIPPED, FolderTest, run

COMMAND = Path(os.environ["RULEWRIGHT"]).with_name("rulewright_mpi")


def launch(*jobs):
    return ranks.launch(*[(COMMAND, *job) for job in jobs])


class Ranks(FolderTest):
    def test_one_or_two_give_the_same_result(self):
        fights = [(*command, "--runs", 120) for command in (MATCHUPS, COMPARISON, SWEEP)]
        for command in (*fights, SELFPLAY):
            job = (*command, "--threads", 1, "--json")
            expected = run(*job).stdout
            for count in (1, 2):
                with self.subTest(job, ranks=count):
                    finished = launch(*[job] * count)
                    self.assertEqual((finished.returncode, finished.stdout), (0, expected))

    def test_the_first_stores_the_work_of_both_once_and_shares_what_it_finds(self):
        results, page = self.folder / "job.results", self.folder / "job.html"
        plain = (*MATCHUPS, "--runs", 10, "--json")
        job = (*plain, "--resume", results, "--html", page)
        launch(job, job)
        lines = results.read_text().splitlines(keepends=True)
        self.assertEqual(len(lines), 1 + 10)
        results.write_text("".join(lines[:4]))
        finished = launch(job, job)
        self.assertEqual(finished.stdout, run(*plain).stdout)
        self.assertEqual(finished.stderr.count("3 of 10 batches"), 1)
        self.assertEqual(sorted(results.read_text().splitlines(keepends=True)), sorted(lines))
        self.assertIn('data-kind="matchups"', page.read_text())

    def test_ranks_with_different_rules_are_stopped(self):
        finished = launch(MATCHUPS, (*MATCHUPS, "--set", "Knight.life=5"))
        self.assertEqual((finished.returncode, finished.stdout), (2, ""))
        self.assertEqual(finished.stderr.count("[ranks-differ]"), 1)

    def test_a_rank_that_cannot_read_its_rules_says_so_and_nobody_waits(self):
        finished = launch(MATCHUPS, ("matchups", self.folder / "absent.yaml"))
        self.assertEqual((finished.returncode, finished.stdout), (2, ""))
        self.assertIn("absent.yaml", finished.stderr)
        self.assertIn("another rank has stopped", finished.stderr)

    def test_a_build_without_mpi_warns(self):
        if b"MPI_Init" in Path(os.environ["RULEWRIGHT"]).read_bytes():
            self.skipTest("the command itself is built with MPI")
        finished = run(*MATCHUPS, "--runs", 4, env={**os.environ, "PMI_SIZE": "2"})
        self.assertIn("every rank does all the work", finished.stderr)


if __name__ == "__main__":
    if not COMMAND.exists() or b"libmpich" not in COMMAND.read_bytes():
        print("skipped: MPICH is not installed")
        sys.exit(EXIT_SKIPPED)
    unittest.main()
