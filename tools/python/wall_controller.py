#!/usr/bin/env python3
"""Drives a robot up to a wall in lock-step. Its wheels turn at w = clamp(m d + b, -W, W).

Start the server first: twinlane-cli serve resources/examples/wall/wall.twinlane
"""
import argparse
import math
import sys

from twinlane import Client, Refused, Scan


def distance_ahead(scan: Scan) -> float:
    beam = round(-scan["angleMin"] / scan["angleStep"])
    distance = scan["ranges"][beam]
    return scan["rangeMax"] if distance is None else distance


def drive(client: Client, name: str, gain: float, bias: float, limit: float) -> float:
    """Until the run ends. Gives the last distance."""
    robots = {entity["name"]: entity["robot"] for entity in client.welcome["agents"] if "robot" in entity}
    if name not in robots:
        raise LookupError(f"there is no robot '{name}'")
    distance = math.nan
    client.command(name, 0)
    state = client.state()
    while not state["finished"]:
        if scan := state["sensors"].get(name, {}).get("scan"):
            distance = distance_ahead(scan)
            wheel_speed = max(-limit, min(gain * distance + bias, limit))
            client.command(name, wheel_speed * robots[name]["wheelRadius"])
        state = client.step()
    return distance


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=7411)
    parser.add_argument("--robot", default="Robot")
    parser.add_argument("--gain", type=float, default=2, help="m (default: %(default)s)")
    parser.add_argument("--bias", type=float, default=-8, help="b (default: %(default)s)")
    parser.add_argument("--limit", type=float, default=3, help="W (default: %(default)s)")
    parser.add_argument("--seconds", type=float, default=20, help="of simulated time (default: %(default)s)")
    options = parser.parse_args()
    try:
        with Client(options.port, options.host, name="wall controller") as client:
            client.configure(stop_time=options.seconds)
            distance = drive(client, options.robot, options.gain, options.bias, options.limit)
    except (LookupError, OSError, Refused) as error:
        print(f"{options.host}:{options.port}: error: {error}", file=sys.stderr)
        return 2
    print(f"{distance:.3f} m from the wall")
    return 0


if __name__ == "__main__":
    sys.exit(main())
