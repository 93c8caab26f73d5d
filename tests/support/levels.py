"""Reading levels through the command."""

from command import FolderTest, run_json


class LevelTest(FolderTest):
    def show(self, path, *arguments):
        return run_json("puzzle", "show", path, *arguments)

    def objects(self, path, *arguments):
        """Each object as "name@x,y", in a set."""
        board = self.show(path, *arguments)["board"]
        return {f"{each['name']}@{each['x']},{each['y']}" for each in board}

    def refusals(self, path):
        return run_json("puzzle", "show", path, code=2)["diagnostics"]

    def assert_refused(self, path, code, line, cause):
        (found,) = self.refusals(path)
        self.assertEqual((found["code"], found["line"]), (code, line), found["message"])
        self.assertIn(cause, found["message"])
        return found
