"""The same cases for both versions of ROS. The simulation and the robot each have a bus of their own."""
import csv
import math
import signal
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from buses import Bus, Domain, Master, Peer
from processes import CAMPUS, WALL, Process, ProcessTest, wait_for
from twinlane import Client, Refused

CRATE = Path(__file__).with_name("crate.twinlane")
CRATE_DISTANCE = 2.6  # From the robot's front, where its lidar is.

TWIST = "geometry_msgs/Twist"
ODOMETRY = "nav_msgs/Odometry"
SCAN = "sensor_msgs/LaserScan"
FIX = "sensor_msgs/NavSatFix"


def seconds(stamp: Any) -> float:
    return float(stamp["secs"] + stamp["nsecs"] * 1e-9)


@dataclass
class Twins:
    client: Client
    server: Process
    robot_side: Process
    log: Path

    def arm(self) -> None:
        wait_for("the checklist", lambda: self.client.status()["state"] == "ready")
        self.client.arm()

    def wait_until_moving(self, speed: float) -> None:
        wait_for("both to move", lambda: min((now := self.client.status())["realSpeed"], now["twinSpeed"]) > speed)

    def wait_until_standing(self) -> None:
        wait_for("both to stand", lambda: max((now := self.client.status())["realSpeed"], abs(now["twinSpeed"])) < 1e-6)

    def rows(self) -> list[dict[str, float]]:
        """Of the stand-in's log, but for the last, which may be half written."""
        rows = csv.DictReader(self.log.read_text().splitlines()[:-1])
        return [{name: float(value) for name, value in row.items()} for row in rows]


class RosCases(ProcessTest):
    simulation: Bus
    robot: Bus

    def node(self, bus: Bus, command: str, *arguments: object) -> Process:
        return self.start(bus.program, command, *bus.option, *arguments, **bus.environment)

    def bridge(self, side: str, port: int, *arguments: object) -> Process:
        bus = self.robot if side == "robot" else self.simulation
        bridge = self.node(bus, "bridge", "--side", side, "--port", port, *arguments)
        bridge.line_with(" is under ")
        return bridge

    def peer(self, bus: Bus) -> Peer:
        peer = Peer(bus)
        self.addCleanup(peer.process.kill)
        return peer

    def twins(self, project: Path, space: str, *stand_in: object, robot_side: tuple[str, ...] = (),
              simulation_side: tuple[str, ...] = (), watchdog: float = 5) -> Twins:
        """The watchdog is patient and the stand-in never times out, so that only a command can stop it."""
        log = self.folder / f"{space[1:]}.csv"
        self.node(self.robot, "stand-in", "--namespace", space, "--timeout", 1000, "--log", log, *stand_in)
        server, port = self.serve("twin", project, "--watchdog", watchdog)
        self.bridge("simulation", port, "--namespace", space, *simulation_side)
        return Twins(self.connect(port), server, self.bridge("robot", port, "--namespace", space, *robot_side), log)

    def test_all_five_topics_carry_the_simulation(self) -> None:
        peer = self.peer(self.simulation)
        for topic, kind in (("/Robot/odom", ODOMETRY), ("/Robot/scan", SCAN), ("/Robot/fix", FIX),
                            ("/clock", "rosgraph_msgs/Clock")):
            peer.subscribe(topic, kind)
        _, port = self.serve("serve", WALL, "--until", 1000)
        self.bridge("simulation", port)
        client = self.connect(port)
        client.configure(sample_time=0.1)
        client.command("Robot", 0)

        def step_until(what: str, linear: float, angular: float) -> None:
            peer.command("/Robot", linear, angular)

            def has_arrived() -> bool:
                odom = client.step()["sensors"]["Robot"].get("odom")
                return odom is not None and math.hypot(odom["linear"] - linear, odom["angular"] - angular) < 1e-6
            wait_for(what, has_arrived)

        def readings_of_one_instant() -> tuple[Any, ...] | None:
            state = client.step()
            time.sleep(0.05)
            sensors = state["sensors"]["Robot"]
            if "fix" not in sensors or not all(peer.count(topic) for topic in peer.kinds):
                return None
            odom, scan, fix, clock = map(peer.latest, peer.kinds)
            stamps = [seconds(stamp) for stamp in (*(each["header"]["stamp"] for each in (odom, scan, fix)), clock["clock"])]
            times = [sensors["odom"]["time"], sensors["scan"]["time"], sensors["fix"]["time"], state["time"]]
            return (sensors, odom, scan, fix) if math.dist(stamps, times) < 1e-6 else None

        step_until("the command", 0.25, 0.125)
        sensors, odom, scan, fix = wait_for("all readings", readings_of_one_instant)

        self.assertEqual((odom["header"]["frame_id"], odom["child_frame_id"]), ("Robot/odom", "Robot/base_link"))
        pose, twist = odom["pose"]["pose"], odom["twist"]["twist"]
        self.assertEqual(pose["position"], {"x": sensors["odom"]["x"], "y": sensors["odom"]["y"], "z": 0})
        self.assertAlmostEqual(2 * math.atan2(pose["orientation"]["z"], pose["orientation"]["w"]), sensors["odom"]["yaw"])
        self.assertAlmostEqual(twist["linear"]["x"], 0.25, 5)
        self.assertAlmostEqual(twist["angular"]["z"], 0.125, 5)

        self.assertEqual(scan["header"]["frame_id"], "Robot/laser")
        for field, value in (("angle_min", -math.pi / 2), ("angle_max", math.pi / 2), ("angle_increment", math.pi / 180),
                             ("scan_time", 0.1), ("range_min", sensors["scan"]["rangeMin"]),
                             ("range_max", sensors["scan"]["rangeMax"])):
            self.assertAlmostEqual(scan[field], value, 5, field)
        self.assertLess(min(scan["ranges"]), 20)
        self.assertIn(math.inf, scan["ranges"])
        for got, sent in zip(scan["ranges"], sensors["scan"]["ranges"], strict=True):
            self.assertAlmostEqual(got, sent or math.inf, 4)

        for field in ("latitude", "longitude", "altitude"):
            self.assertEqual(fix[field], sensors["fix"][field])
        self.assertEqual(fix["status"], {"status": 0, "service": 1})
        self.assertEqual(fix["position_covariance"][4], sensors["fix"]["deviation"] ** 2)
        self.assertEqual(fix["position_covariance_type"], 2)

    def test_a_bridge_can_own_the_clock_and_gives_the_token(self) -> None:
        token = self.folder / "token"
        token.write_text("a token of some length\n")
        server, port = self.serve("serve", WALL, "--until", 5, "--token-file", token, "--trace", self.folder / "trace.csv")
        stranger = self.node(self.simulation, "bridge", "--side", "simulation", "--port", port)
        stranger.line_with("protocol.token")
        self.assertEqual(stranger.exit_status(), 2)
        self.assertEqual(self.bridge("simulation", port, "--pace", 50, "--token-file", token).exit_status(), 0)
        self.assertEqual(server.exit_status(), 0)
        self.assertEqual(float((self.folder / "trace.csv").read_text().splitlines()[-1].split(",")[0]), 5)

    def test_chosen_topics_are_relayed_both_ways(self) -> None:
        here, there = self.peer(self.simulation), self.peer(self.robot)
        twins = self.twins(CAMPUS, "/relayed", simulation_side=("--relay", "scan:/relayed/scan=/virtual/scan"),
                           robot_side=("--relay", "fix:/gnss", "--relay", "odom:/relayed/odom=/real/odom"))
        here.subscribe("/gnss", FIX)
        here.subscribe("/other", FIX)
        here.subscribe("/real/odom", ODOMETRY)
        there.subscribe("/virtual/scan", SCAN)
        fix = {"header": {"stamp": {"secs": 12, "nsecs": 500_000_000}, "frame_id": "mast"}, "latitude": 66.5,
               "longitude": 25.75, "altitude": 90.0, "position_covariance": [4.0, 0, 0, 0, 4.0, 0, 0, 0, 4.0],
               "position_covariance_type": 2}
        there.publish("/other", FIX, fix)
        there.publish("/gnss", FIX, fix)
        relayed = here.latest("/gnss")
        relayed["header"].pop("seq", None)
        self.assertEqual({name: relayed[name] for name in fix}, fix)
        self.assertEqual(here.latest("/real/odom")["child_frame_id"], "relayed/base_link")
        self.assertEqual(there.count("/virtual/scan"), 0)

        here.command("/relayed", 0.0)
        twins.arm()
        self.assertEqual(there.latest("/virtual/scan")["header"]["frame_id"], "relayed/laser")
        self.assertEqual(here.count("/other"), 0)

    def test_a_virtual_obstacle_stops_the_stand_in_10_times_of_10(self) -> None:
        source = self.peer(self.simulation)

        def approach(twins: Twins) -> float:
            twins.arm()
            wait_for("the emergency stop", lambda: twins.client.status()["emergencyStop"])
            wait_for("the stand-in to have moved", lambda: any(row["speed"] > 0 for row in twins.rows()))
            twins.wait_until_standing()
            self.assertEqual(twins.client.status()["state"], "armed")  # So it was not the watchdog.
            self.assertEqual(twins.client.state()["collisions"], [])
            speeds = [row["speed"] for row in twins.rows()]
            self.assertGreater(max(speeds), 0.95)
            return CRATE_DISTANCE - sum(speeds) * 0.02

        clearances: list[float] = []
        for batch in (range(0, 5), range(5, 10)):
            runs = [self.twins(CRATE, f"/run{run}", "--delay", 0.04, "--jitter", 0.02, "--loss", 0.05, "--seed", run)
                    for run in batch]
            for run in batch:
                source.command(f"/run{run}", 1.0)
            for twins in runs:
                wait_for("the checklist", lambda: twins.client.status()["state"] == "ready")
            with ThreadPoolExecutor(len(runs)) as pool:
                clearances += pool.map(approach, runs)
            for twins in runs:
                twins.server.kill()
        print(f"stopped {min(clearances):.2f} to {max(clearances):.2f} m short ... ", end="", flush=True)
        self.assertEqual([clearance > 0 for clearance in clearances], [True] * 10, clearances)

    def test_nothing_reaches_the_robot_until_all_have_answered_and_it_is_armed(self) -> None:
        source, listener = self.peer(self.simulation), self.peer(self.robot)
        listener.subscribe("/early/cmd_vel", TWIST)
        listener.subscribe("/early/twinlane/ping", "geometry_msgs/Vector3")
        listener.subscribe("/early/odom", ODOMETRY)
        _, port = self.serve("twin", CAMPUS, "--watchdog", 5)
        client = self.connect(port)

        def refused_for(missing: str) -> None:
            wait_for(f"all before {missing}",
                     lambda: [check["name"] for check in client.status()["checklist"] if not check["ok"]][0] == missing)
            with self.assertRaisesRegex(Refused, rf"'{missing}'.*twin\.not-ready"):
                client.arm()

        self.bridge("simulation", port, "--namespace", "/early")
        refused_for("bridge")
        twin_of_it = self.node(self.simulation, "bridge", "--side", "robot", "--port", port, "--namespace", "/early")
        twin_of_it.line_with("twin.same-topics")
        self.bridge("robot", port, "--namespace", "/early")
        refused_for("robot")
        self.node(self.robot, "stand-in", "--namespace", "/early")
        refused_for("source")
        source.command("/early", 0.5, 0.25)
        wait_for("the checklist", lambda: client.status()["state"] == "ready")
        heard = listener.count("/early/odom")
        wait_for("half a second of commands", lambda: listener.count("/early/odom") > heard + 25)
        self.assertEqual((listener.count("/early/cmd_vel"), listener.count("/early/twinlane/ping")), (0, 0))
        self.assertEqual((client.status()["realSpeed"], client.status()["twinSpeed"]), (0, 0))

        client.arm()
        self.assertEqual(listener.latest("/early/cmd_vel"),
                         {"linear": {"x": 0.5, "y": 0, "z": 0}, "angular": {"x": 0, "y": 0, "z": 0.25}})
        self.assertGreater(listener.latest("/early/twinlane/ping")["x"], 0)

    def test_killing_the_command_source_stops_both_twins(self) -> None:
        source = self.peer(self.simulation)
        twins = self.twins(CAMPUS, "/orphan", watchdog=1.5)
        source.command("/orphan", 0.5)
        twins.arm()
        twins.wait_until_moving(0.4)
        source.process.kill()
        twins.wait_until_standing()
        status = twins.client.status()
        self.assertEqual((status["state"], status["cause"], status["emergencyStop"]), ("waiting", "source-silent", False))

    def test_the_robot_is_stopped_when_the_server_or_its_bridge_ends(self) -> None:
        source = self.peer(self.simulation)
        lost, quit = self.twins(CAMPUS, "/lost"), self.twins(CAMPUS, "/quit")
        source.command("/lost", 0.3)
        source.command("/quit", 0.3)
        for twins in (lost, quit):
            twins.arm()
        for twins in (lost, quit):
            twins.wait_until_moving(0.2)
        lost.server.kill()
        quit.robot_side.popen.send_signal(signal.SIGTERM)
        for twins in (lost, quit):
            wait_for("a stop", lambda: (last := twins.rows()[-1])["command"] == last["speed"] == 0)
        self.assertEqual((lost.robot_side.exit_status(), quit.robot_side.exit_status()), (2, 0))

    def test_delays_come_out_right_though_the_robots_clock_is_a_day_ahead(self) -> None:
        delay = 0.2
        source = self.peer(self.simulation)
        twins = self.twins(CAMPUS, "/late", "--delay", delay, "--clock-offset", 86400, "--clock-drift", 1e-4)
        source.command("/late", 0.0)
        twins.arm()
        wait_for("the first deliveries", lambda: twins.client.status()["delays"]["link"]["count"] >= 10)
        source.command("/late", 0.5)
        wait_for("enough commands", lambda: twins.client.status()["delays"]["link"]["count"] >= 50)
        delays = twins.client.status()["delays"]
        print(", ".join(f"{hop} {figures['median'] * 1e3:.2f} ms" for hop, figures in delays.items()),
              f"and twinlane's p99 {delays['twinlane']['p99'] * 1e3:.2f} ms ... ", end="", flush=True)
        for hop, least, most in (("link", 0.75, 1.5), ("report", 0.75, 1.5), ("source", 0, 0.5), ("twinlane", 0, 0.5)):
            self.assertGreater(delays[hop]["count"], 0, hop)
            self.assertTrue(least * delay <= delays[hop]["median"] < most * delay, (hop, delays))


class Ros1Test(RosCases):
    @classmethod
    def setUpClass(cls) -> None:
        home = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.simulation = Master(1, home)
        cls.addClassCleanup(cls.simulation.close)
        cls.robot = Master(2, home)
        cls.addClassCleanup(cls.robot.close)


class Ros2Test(RosCases):
    @classmethod
    def setUpClass(cls) -> None:
        cls.simulation = Domain(1)
        cls.robot = Domain(2)
