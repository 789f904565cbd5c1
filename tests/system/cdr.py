"""ROS 2's messages as little-endian CDR, written without the bridge's IDL so as to check it."""
import struct
from typing import Any

# A layout is a code of the struct module, "string", a dict of members, or (code, length) with None for a sequence.
Layout = str | dict[str, Any] | tuple[str, int | None]

TIME = {"secs": "i", "nsecs": "I"}  # Named as in rospy, so that one test reads both.
HEADER = {"stamp": TIME, "frame_id": "string"}
VECTOR = dict.fromkeys("xyz", "d")
TWIST = {"linear": VECTOR, "angular": VECTOR}
LAYOUTS: dict[str, Layout] = {
    "geometry_msgs/Twist": TWIST,
    "geometry_msgs/Vector3": VECTOR,
    "nav_msgs/Odometry": {
        "header": HEADER, "child_frame_id": "string",
        "pose": {"pose": {"position": VECTOR, "orientation": dict.fromkeys("xyzw", "d")}, "covariance": ("d", 36)},
        "twist": {"twist": TWIST, "covariance": ("d", 36)}},
    "rosgraph_msgs/Clock": {"clock": TIME},
    "sensor_msgs/LaserScan": {
        "header": HEADER, "angle_min": "f", "angle_max": "f", "angle_increment": "f", "time_increment": "f",
        "scan_time": "f", "range_min": "f", "range_max": "f", "ranges": ("f", None), "intensities": ("f", None)},
    "sensor_msgs/NavSatFix": {
        "header": HEADER, "status": {"status": "b", "service": "H"}, "latitude": "d", "longitude": "d",
        "altitude": "d", "position_covariance": ("d", 9), "position_covariance_type": "B"},
}
ENCAPSULATION = b"\0\1\0\0"


def encode(kind: str, message: dict[str, Any]) -> bytes:
    """Members that are left out are zero or empty."""
    body = bytearray()

    def write(layout: Layout, value: Any) -> None:
        if isinstance(layout, dict):
            for name, member in layout.items():
                write(member, (value or {}).get(name))
        elif isinstance(layout, tuple):
            items = value or [0] * (layout[1] or 0)
            if layout[1] is None:
                write("I", len(items))
            for item in items:
                write(layout[0], item)
        elif layout == "string":
            write(("B", None), (value or "").encode() + b"\0")
        else:
            body.extend(bytes(-len(body) % struct.calcsize(layout)) + struct.pack("<" + layout, value or 0))

    write(LAYOUTS[kind], message)
    return ENCAPSULATION + body


def decode(kind: str, payload: bytes) -> Any:
    assert payload[:2] == ENCAPSULATION[:2], "ROS 2 speaks plain CDR"
    body = payload[len(ENCAPSULATION):]
    offset = 0

    def read(layout: Layout) -> Any:
        nonlocal offset
        if isinstance(layout, dict):
            return {name: read(member) for name, member in layout.items()}
        if isinstance(layout, tuple):
            return [read(layout[0]) for _ in range(layout[1] or read("I"))]
        if layout == "string":
            return bytes(read(("B", None))[:-1]).decode()
        size = struct.calcsize(layout)
        offset += -offset % size + size
        return struct.unpack_from("<" + layout, body, offset - size)[0]

    message = read(LAYOUTS[kind])
    assert len(body) - offset < 4, "only padding may be left over"
    return message
