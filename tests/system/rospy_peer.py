"""A rospy node for the tests, with the commands of FastDdsPeer.cpp, and JSON in place of bytes."""
import json
import sys
import threading
import time
from typing import Any

import genpy.message  # type: ignore[import]
import rospy  # type: ignore[import]

outputs: dict[str, tuple[Any, Any]] = {}
printing = threading.Lock()


def plain(value: Any) -> Any:
    return {name: getattr(value, name) for name in value.__slots__}


def show(message: Any, topic: str) -> None:
    with printing:
        print(topic, json.dumps(message, default=plain), flush=True)


def repeat() -> None:
    while True:
        for publisher, message in list(outputs.values()):
            publisher.publish(message)
        time.sleep(0.05)


def main() -> None:
    rospy.init_node("peer", anonymous=True, disable_rosout=True, disable_signals=True)
    threading.Thread(target=repeat, daemon=True).start()
    for line in sys.stdin:
        verb, topic, name, last = line.split(maxsplit=3)
        kind = genpy.message.get_message_class(name)
        if verb == "subscribe":
            rospy.Subscriber(topic, kind, show, topic, tcp_nodelay=True)
            continue
        message = kind()
        genpy.message.fill_message_args(message, [json.loads(last)])
        publisher = outputs[topic][0] if topic in outputs else rospy.Publisher(topic, kind, queue_size=10)
        outputs[topic] = publisher, message


if __name__ == "__main__":
    main()
