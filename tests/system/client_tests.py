"""The Python client and its example, against the real server."""
import csv
import sys

from processes import ROOT, WALL, ProcessTest
from twinlane import Client, Refused


class PythonClientTest(ProcessTest):
    def drive_to_wall(self, name: str, *options: object) -> bytes:
        trace = self.folder / name
        server, port = self.serve("serve", WALL, "--trace", trace)
        controller = self.start(sys.executable, "-B", ROOT / "tools/python/wall_controller.py", "--port", port, *options)
        self.assertEqual(controller.exit_status(), 0, controller.lines)
        self.assertEqual(server.exit_status(), 0, server.lines)
        return trace.read_bytes()

    def last_x(self, trace: bytes) -> float:
        return float([row for row in csv.DictReader(trace.decode().splitlines()) if "Robot" in row.values()][-1]["x"])

    def test_the_controller_settles_4_m_from_the_wall_alike_in_two_runs(self) -> None:
        first = self.drive_to_wall("first.csv")
        self.assertAlmostEqual(self.last_x(first), 20 - 4, delta=0.01)
        self.assertTrue(first == self.drive_to_wall("second.csv"))

    def test_it_is_the_client_that_drives_and_not_the_robots_own_controller(self) -> None:
        self.assertAlmostEqual(self.last_x(self.drive_to_wall("far.csv", "--bias", -14)), 20 - 7, delta=0.01)

    def test_errors_are_raised_and_an_observer_gets_each_state(self) -> None:
        _, port = self.serve("serve", WALL)
        controller = self.connect(port)
        observer = self.enterContext(Client(port, role="observer"))
        observer.subscribe(sensors=False)
        with self.assertRaises(Refused) as refusal:
            controller.command("Nobody", 1)
        self.assertEqual(refusal.exception.code, "protocol.unknown-agent")

        states = [controller.step(poses=[{"agent": "Robot", "x": x, "y": 0, "yaw": 0}]) for x in (0.01, 0.02)]
        self.assertAlmostEqual(states[-1]["agents"][0]["x"], 0.02)
        self.assertEqual(observer.state()["time"], states[-1]["time"])
        self.assertEqual([observer.next_state()["agents"] for _ in states], [state["agents"] for state in states])
