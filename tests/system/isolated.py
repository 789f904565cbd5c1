"""Usage: isolated.py BIN-FOLDER CLASS[.test]

Runs a test class in a new network namespace, so that ROS and DDS can reach nothing but each other.
"""
import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

SKIPPED = 77
INSIDE = "--inside"


def skip(reason: str) -> int:
    print("Skipped:", reason)
    return SKIPPED


def enter_namespace() -> int:
    ip = shutil.which("ip")
    if not ip or not shutil.which("unshare"):
        return skip("the programs ip and unshare are needed for a network namespace")
    for flags in ("-n", "-rn"):
        if subprocess.run(["unshare", flags, ip, "link", "set", "lo", "up"], capture_output=True).returncode == 0:
            os.execvp("unshare", ["unshare", flags, sys.executable, "-B", __file__, *sys.argv[1:], INSIDE])
    return skip("neither `unshare -n` nor `unshare -rn` is allowed here")


def run_tests(programs: str, name: str) -> int:
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    interfaces = subprocess.run(["ip", "-brief", "link", "show", "up"], check=True, capture_output=True, text=True)
    assert [line.split()[0] for line in interfaces.stdout.splitlines()] == ["lo"], "only loopback may be up"
    os.environ["PATH"] = programs + os.pathsep + os.environ["PATH"]
    os.environ.pop("TWINLANE_TOKEN", None)
    sys.path.append(str(Path(__file__).resolve().parents[2] / "tools/python"))
    module = {"PythonClientTest": "client_tests", "SharedStudyTest": "slurm_tests"}.get(name.split(".")[0], "ros_tests")
    result = unittest.TextTestRunner(verbosity=2).run(unittest.defaultTestLoader.loadTestsFromName(f"{module}.{name}"))
    if not result.wasSuccessful():
        return 1
    return skip(result.skipped[0][1]) if result.skipped else 0


if __name__ == "__main__":
    if sys.version_info < (3, 11):
        sys.exit(skip("Python 3.11 is needed"))
    sys.exit(run_tests(os.path.abspath(sys.argv[1]), sys.argv[2]) if sys.argv[-1] == INSIDE else enter_namespace())
