"""A client for Twinlane's protocol (docs/protocol.md). It needs Python 3.11 and nothing else."""
import json
import os
import socket
from collections import deque
from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict, cast

PROTOCOL = 1


class Command(TypedDict):
    agent: str
    linear: float
    angular: float


class Pose(TypedDict):
    """Without z, the agent follows the ground."""

    agent: str
    x: float
    y: float
    yaw: float
    z: NotRequired[float]
    pitch: NotRequired[float]
    roll: NotRequired[float]


class Viewpoint(TypedDict):
    x: float
    y: float
    z: float
    yaw: float
    pitch: float


class Leg(TypedDict):
    duration: float
    linear: float
    angular: float


class Robot(TypedDict):
    wheelRadius: float
    maxSpeed: float
    controlPeriod: float


class Entity(TypedDict):
    name: str
    kind: str
    length: float
    width: float
    height: float
    robot: NotRequired[Robot]


class Welcome(TypedDict):
    protocol: int
    clock: Literal["client", "server"]
    time: float
    step: float
    sampleTime: float
    stopTime: float
    pace: float
    agents: list[Entity]
    twin: NotRequired[str]


class Agent(TypedDict):
    name: str
    kind: str
    x: float
    y: float
    z: float
    yaw: float
    pitch: float
    roll: float
    speed: float


class Odometry(TypedDict):
    time: float
    x: float
    y: float
    yaw: float
    linear: float
    angular: float


class Layer(TypedDict):
    elevation: float
    ranges: list[float | None]


class Scan(TypedDict):
    time: float
    angleMin: float
    angleStep: float
    rangeMin: float
    rangeMax: float
    period: float
    ranges: list[float | None]
    layers: NotRequired[list[Layer]]


class Fix(TypedDict):
    time: float
    latitude: float
    longitude: float
    altitude: float
    x: float
    y: float
    deviation: float


class Sensors(TypedDict, total=False):
    """A reading is there only while it is new."""

    odom: Odometry
    scan: Scan
    fix: Fix
    emergencyStop: bool
    objects: list[str]


class Collision(TypedDict):
    time: float
    first: str
    second: str
    speed: float


class Keyframe(TypedDict):
    time: float
    x: float
    y: float
    z: float
    yaw: float
    speed: float


class Schedule(TypedDict):
    name: str
    keyframes: list[Keyframe]


class Truncation(TypedDict):
    name: str
    time: float


class State(TypedDict):
    time: float
    finished: bool
    collisions: list[Collision]
    agents: NotRequired[list[Agent]]
    sensors: NotRequired[dict[str, Sensors]]
    schedules: NotRequired[list[Schedule]]
    truncations: NotRequired[list[Truncation]]
    gone: NotRequired[list[str]]


class Check(TypedDict):
    name: str
    ok: bool


class Delay(TypedDict):
    count: int
    median: float
    p99: float
    most: float


class Status(TypedDict):
    state: Literal["waiting", "ready", "armed"]
    cause: str
    emergencyStop: bool
    gap: float
    realSpeed: float
    twinSpeed: float
    checklist: list[Check]
    delays: dict[str, Delay]


class Refused(Exception):
    """The server has answered with an error."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{message} ({code})")
        self.code = code


class Client:
    """One connection. Each method waits for its reply, and raises Refused, or OSError if the server has gone."""

    def __init__(self, port: int = 7411, host: str = "127.0.0.1", *, name: str = "Python",
                 role: Literal["controller", "observer"] = "controller", token: str | None = None,
                 timeout: float | None = 60) -> None:
        """The token is by default that in TWINLANE_TOKEN."""
        self._socket = socket.create_connection((host, port), timeout)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._lines = self._socket.makefile("rb")
        self._last_id = 0
        self._unasked: deque[State] = deque()
        try:
            self.welcome = cast(Welcome, self.request("hello", protocol=PROTOCOL, name=name, role=role,
                                                      token=token or os.environ.get("TWINLANE_TOKEN")))
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._lines.close()
        self._socket.close()

    def request(self, kind: str, /, **fields: object) -> dict[str, Any]:
        """Sends any request, without the fields that are None."""
        self._last_id += 1
        given = {name: value for name, value in fields.items() if value is not None}
        self._socket.sendall(json.dumps({"type": kind, "id": self._last_id, **given}, allow_nan=False).encode() + b"\n")
        while (message := self._receive()).get("id") != self._last_id:
            if message["type"] == "state":
                self._unasked.append(cast(State, message))
        return message

    def step(self, commands: Sequence[Command] = (), poses: Sequence[Pose] = (),
             viewpoint: Viewpoint | None = None) -> State:
        return cast(State, self.request("step", commands=list(commands), poses=list(poses), viewpoint=viewpoint))

    def state(self) -> State:
        return cast(State, self.request("state"))

    def command(self, agent: str, linear: float, angular: float = 0) -> None:
        self.request("command", agent=agent, linear=linear, angular=angular)

    def release(self, agent: str) -> None:
        self.request("release", agent=agent)

    def configure(self, *, sample_time: float | None = None, stop_time: float | None = None,
                  pace: float | None = None, priorities: dict[str, float] | None = None) -> None:
        self.request("configure", sampleTime=sample_time, stopTime=stop_time, pace=pace, priorities=priorities)

    def subscribe(self, *, agents: bool | None = None, sensors: bool | None = None,
                  traffic: Literal["poses", "schedules", "none"] | None = None) -> None:
        self.request("subscribe", agents=agents, sensors=sensors, traffic=traffic)

    def next_state(self) -> State:
        """For a subscriber that does not own the clock: the next of the states that it is sent."""
        while not self._unasked:
            if (message := self._receive())["type"] == "state":
                return cast(State, message)
        return self._unasked.popleft()

    def end(self) -> State:
        return cast(State, self.request("end"))

    def status(self) -> Status:
        return cast(Status, self.request("status"))

    def arm(self) -> None:
        self.request("arm")

    def stop(self) -> None:
        self.request("stop")

    def script(self, legs: Sequence[Leg], repeat: int = 1) -> None:
        self.request("script", legs=list(legs), repeat=repeat)

    def _receive(self) -> dict[str, Any]:
        line = self._lines.readline()
        if not line.endswith(b"\n"):
            raise ConnectionError("the server has gone")
        message: dict[str, Any] = json.loads(line)
        if message["type"] == "error":
            raise Refused(message["code"], message["message"])
        return message
