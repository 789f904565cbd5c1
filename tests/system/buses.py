"""A master of ROS 1 or a domain of ROS 2, and on it the peers, which are other people's software."""
import json
import shutil
import socket
import subprocess
import unittest
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

import cdr
from processes import Process, wait_for

SYSTEM_PYTHON = "/usr/bin/python3"  # Only that one has Debian's rospy.


class Bus(ABC):
    program: str
    option: tuple[str, object]
    environment: dict[str, str]

    @abstractmethod
    def start_peer(self) -> Process: ...

    def close(self) -> None:
        pass

    def topic_name(self, topic: str) -> str:
        return topic

    def type_name(self, kind: str) -> str:
        return kind

    def encode(self, kind: str, message: dict[str, Any]) -> str:
        return json.dumps(message)

    def decode(self, kind: str, text: str) -> Any:
        return json.loads(text)


def require(*programs: str) -> None:
    for program in programs:
        if not shutil.which(program):
            raise unittest.SkipTest(f"there is no {program}: run `tools/install-packages ros` and configure again")


class Master(Bus):
    program = "twinlane-ros1"

    def __init__(self, number: int, home: Path) -> None:
        require(self.program, "rosmaster", SYSTEM_PYTHON)
        imports = "import rospy, geometry_msgs, nav_msgs, sensor_msgs"
        if subprocess.run([SYSTEM_PYTHON, "-c", imports], capture_output=True).returncode != 0:
            raise unittest.SkipTest("there is no rospy with its messages: run `tools/install-packages ros`")
        self.port = 11311 + number
        self.option = ("--master", f"http://127.0.0.1:{self.port}")
        self.environment = {"ROS_IP": "127.0.0.1", "ROS_HOSTNAME": "127.0.0.1", "ROS_HOME": str(home)}
        self.process = Process(SYSTEM_PYTHON, shutil.which("rosmaster"), "--core", "-p", self.port, **self.environment)
        wait_for("the master", self.is_listening)

    def is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def start_peer(self) -> Process:
        return Process(SYSTEM_PYTHON, "-B", Path(__file__).with_name("rospy_peer.py"),
                       ROS_MASTER_URI=str(self.option[1]), **self.environment)

    def close(self) -> None:
        self.process.kill()


class Domain(Bus):
    program = "twinlane-ros2"
    environment = {"CYCLONEDDS_URI": (
        "<General><AllowMulticast>false</AllowMulticast><Interfaces><NetworkInterface name='lo'/></Interfaces></General>"
        "<Discovery><Peers><Peer address='127.0.0.1'/></Peers><ParticipantIndex>auto</ParticipantIndex>"
        "<MaxAutoParticipantIndex>30</MaxAutoParticipantIndex></Discovery>")}

    def __init__(self, number: int) -> None:
        require(self.program, "twinlane-fastdds-peer")
        self.option = ("--domain", number)

    def start_peer(self) -> Process:
        return Process("twinlane-fastdds-peer", self.option[1])

    def topic_name(self, topic: str) -> str:
        return "rt" + topic

    def type_name(self, kind: str) -> str:
        return kind.replace("/", "::msg::dds_::") + "_"

    def encode(self, kind: str, message: dict[str, Any]) -> str:
        return cdr.encode(kind, message).hex()

    def decode(self, kind: str, text: str) -> Any:
        return cdr.decode(kind, bytes.fromhex(text))


class Peer:
    def __init__(self, bus: Bus) -> None:
        self.bus = bus
        self.process = bus.start_peer()
        self.kinds: dict[str, str] = {}

    def subscribe(self, topic: str, kind: str) -> None:
        """In ROS 2, with the quality of service that a node would ask for."""
        self.kinds[topic] = kind
        quality = "best-effort" if kind.startswith(("sensor_msgs", "rosgraph_msgs")) else "reliable"
        self.process.tell(f"subscribe {self.bus.topic_name(topic)} {self.bus.type_name(kind)} {quality}")

    def publish(self, topic: str, kind: str, message: dict[str, Any]) -> None:
        """Twenty times a second from now on."""
        self.process.tell(f"publish {self.bus.topic_name(topic)} {self.bus.type_name(kind)} {self.bus.encode(kind, message)}")

    def command(self, space: str, linear: float, angular: float = 0.0) -> None:
        self.publish(space + "/cmd_vel", "geometry_msgs/Twist", {"linear": {"x": linear}, "angular": {"z": angular}})

    def _heard(self, topic: str) -> list[str]:
        start = self.bus.topic_name(topic) + " "
        return [line[len(start):] for line in self.process.lines if line.startswith(start)]

    def count(self, topic: str) -> int:
        return len(self._heard(topic))

    def latest(self, topic: str) -> Any:
        """It waits for the first."""
        return self.bus.decode(self.kinds[topic], wait_for(topic, lambda: self._heard(topic))[-1])
