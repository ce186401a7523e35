"""The tracer and the repair search, run as the command runs them: python -m unittest discover tests/python"""

import binascii
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RIGHT = """\
def wins(a, b):
    a, b = max(a, b), min(a, b)
    if a % b == 0 or a > 2 * b:
        return True
    return not wins(b, a - b)


while True:
    a, b = map(int, input().split())
    if a == 0:
        break
    print("A wins" if wins(a, b) else "B wins")
"""
GAMES = "2 1\n3 2\n2 3\n4 3\n5 2\n5 3\n7 7\n8 5\n12 5\n0 0\n"
ANSWERS = "".join(f"{player} wins\n" for player in "ABBBAAABA")


def run(script, source, given):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "main.py")
        path.write_text(source)
        command = [sys.executable, "-B", ROOT / "src/check" / script, path]
        done = subprocess.run(command, input=given, capture_output=True, text=True, cwd=folder, timeout=60)
        return done, sorted(file.name for file in Path(folder).iterdir())


def trace(source, given="3 2\n0 0\n"):
    stderr = run("run/tracer.py", source, given)[0].stderr
    return json.loads(stderr.rpartition("euclid-trace:")[2])


def search(source, crashing_line=None):
    task = {
        "source": source,
        "words": ["A wins", "B wins"],
        "crashing_line": crashing_line,
        "tests": [[GAMES, binascii.crc32(ANSWERS.encode())]],
    }
    done, files = run("repair/repair.py", source, json.dumps(task))
    return [json.loads(line) for line in done.stdout.splitlines()], files


class Tracer(unittest.TestCase):
    def test_each_step_has_the_values_that_its_line_changed(self):
        found = trace("a, b = map(int, input().split())\na -= b\nprint(a)\n")
        expected = [(1, {"a": "3", "b": "2"}), (2, {"a": "1"}), (3, {})]
        self.assertEqual([(step["line"], step["values"]) for step in found["steps"]], expected)
        self.assertEqual(found["printed"], [[3, "1"], [3, "\n"]])
        self.assertFalse(found["is_unfinished"])

    def test_a_call_is_followed_and_its_result_shown(self):
        steps = trace(RIGHT)["steps"]
        self.assertIn({"line": 1, "values": {"a": "2", "b": "1"}}, steps)
        self.assertIn({"line": 4, "values": {"return": "True"}}, steps)

    def test_a_comprehension_is_one_step(self):
        for comprehension in [
            "[0 for _ in range(10000)]",
            "len({n for n in range(10000)})",
            "{n: [m for m in range(100)] for n in range(100)}",
            "[\n    n\n    for n in range(10000)\n    if n % 2\n]",
        ]:
            with self.subTest(comprehension):
                found = trace(f"x = {comprehension}\ny = 1\n")
                self.assertFalse(found["is_unfinished"])
                self.assertLess(len(found["steps"]), 6)
                self.assertEqual(found["steps"][-1]["values"], {"y": "1"})

    def test_a_loop_is_found_after_or_around_a_comprehension(self):
        source = (ROOT / "tests/programs/reports/comprehension_then_hang.py").read_text()
        self.assertEqual(trace(source)["endless_loop"], {"lines": [4, 7], "course": "repeats"})
        around = trace("a = 1\nwhile a:\n    x = [n for n in range(3)]\n")
        self.assertEqual(around["endless_loop"]["lines"], [2, 3])

    def test_a_loop_that_runs_away_is_told_from_one_that_ends(self):
        endless = trace("a = 1\nwhile a != 0:\n    a += 1\n")["endless_loop"]
        self.assertEqual(endless, {"lines": [2, 3], "course": "runs-away"})
        self.assertIsNone(trace("a = 1\nwhile a != 9000:\n    a += 1\nb = a\n")["endless_loop"])

    def test_a_long_trace_is_cut_in_the_middle(self):
        steps = trace("for n in range(100):\n    a = n\n")["steps"]
        self.assertEqual((len(steps), steps[20]["left_out"]), (40, 161))


class Repair(unittest.TestCase):
    def test_each_kind_of_slip_is_undone(self):
        for right, wrong, line in [
            ("a > 2 * b", "a < 2 * b", 3),
            ("2 * b", "3 * b", 3),
            ("not wins", "wins", 5),
            ("return not", "not", 5),
            ("wins(b, a - b)", "wins(b, a - c)", 5),
            ("    print(", "print(", 12),
        ]:
            with self.subTest(wrong):
                repairs, _ = search(RIGHT.replace(right, wrong))
                self.assertIn(line, [repair["line"] for repair in repairs])
                for repair in repairs:
                    command = [sys.executable, "-c", repair["source"]]
                    self.assertEqual(subprocess.check_output(command, input=GAMES, text=True), ANSWERS)

    def test_a_wrong_idea_has_no_repair(self):
        self.assertEqual(search('import sys\nfor line in sys.stdin:\n    print("A wins")\n')[0], [])

    def test_an_edited_program_writes_no_file(self):
        source = RIGHT.replace("not wins", "wins") + "if a != 0:\n    __import__('os').mkdir('made')\n"
        repairs, files = search(source)
        self.assertEqual(([repair["line"] for repair in repairs][:1], files), ([5], ["main.py"]))
