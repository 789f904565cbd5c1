"""A study gives the same results however it is shared out: threads, a kill, and a real one-node Slurm."""
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from processes import ROOT, wait_for

STUDY = """<Study seeds="2" until="7"><Deterministic>
<DeterministicSingleParameterDistribution parameterName="EgoSpeedKph">
<DistributionRange stepWidth="4"><Range lowerLimit="28" upperLimit="60"/></DistributionRange>
</DeterministicSingleParameterDistribution>
<DeterministicSingleParameterDistribution parameterName="Geometric2D/Camera/Latency">
<DistributionRange stepWidth="0.2"><Range lowerLimit="0" upperLimit="1"/></DistributionRange>
</DeterministicSingleParameterDistribution></Deterministic></Study></Twinlane>"""
RUNS = 2 * 9 * 6


def call(*words: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([str(word) for word in words], capture_output=True, text=True, check=False, timeout=400)


def results_in(journal: Path) -> int:
    return sum(line.endswith("]") for file in journal.glob("*.jsonl") for line in file.read_text().splitlines())


class SharedStudyTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.project = shutil.copytree(ROOT / "resources/examples/hidden-walker", self.folder / "it's 100% $HOME") / "hidden-walker.twinlane"
        self.project.write_text(self.project.read_text().replace("</Twinlane>", STUDY))
        self.assertEqual(self.study("one", "--threads", 1).returncode, 1)
        self.assertEqual(len(self.reports("one")[0].splitlines()), RUNS + 1)

    def command(self, out: str, *options: object) -> list[str]:
        return [str(word) for word in ("twinlane-cli", "study", self.project, "--out", self.project.parent / out, *options)]

    def study(self, out: str, *options: object) -> subprocess.CompletedProcess[str]:
        return call(*self.command(out, *options))

    def reports(self, out: str) -> list[bytes]:
        return [(self.project.parent / out / name).read_bytes() for name in ("results.csv", "junit.xml", "report.html")]

    def start(self, *command: object) -> subprocess.Popen[bytes]:
        process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def start_slurm(self) -> None:
        if os.geteuid() != 0 or not all(map(shutil.which, ("munged", "slurmctld", "slurmd", "sbatch"))):
            self.skipTest("Slurm and root are needed")
        home = self.folder
        home.chmod(0o755)
        call("ip", "addr", "add", "127.0.0.2/8", "dev", "lo")  # Without a second address, Slurm resolves none.
        call("mungekey", "--create", "--keyfile", home / "key")
        settings = {
            "ClusterName": "twinlane", "SlurmctldHost": "localhost(127.0.0.1)", "SlurmUser": "root",
            "AuthInfo": f"socket={home}/munge,cred_expire=5", "CommunicationParameters": "NoCtldInAddrAny,NoInAddrAny",
            "StateSaveLocation": home, "SlurmdSpoolDir": home / "spool", "SlurmctldPidFile": home / "controller.pid",
            "SlurmdPidFile": home / "node.pid", "ProctrackType": "proctrack/linuxproc", "SelectType": "select/cons_tres",
            "SelectTypeParameters": "CR_CPU", "SlurmdParameters": "config_overrides",
            "SchedulerParameters": "sched_interval=1,batch_sched_delay=0",
            "NodeName": "localhost NodeAddr=127.0.0.1 CPUs=2", "PartitionName": "all Nodes=localhost Default=YES",
        }
        (home / "slurm.conf").write_text("".join(f"{key}={value}\n" for key, value in settings.items()))
        os.environ["SLURM_CONF"] = str(home / "slurm.conf")
        self.start("munged", "--foreground", "--force", *(f"--{option}={home / name}" for option, name in (
            ("socket", "munge"), ("key-file", "key"), ("pid-file", "munge.pid"), ("seed-file", "seed"))))
        wait_for("munge", (home / "munge").exists)
        self.start("slurmctld", "-D")
        self.start("slurmd", "-D", "-N", "localhost")
        wait_for("an idle node", lambda: call("sinfo", "--noheader", "--format=%T").stdout.strip() == "idle")
        self.addCleanup(call, "scancel", "--partition=all")

    def test_two_threads_and_a_kill_change_nothing(self) -> None:
        journal = self.project.parent / "killed/journal"
        victim = self.start(*self.command("killed", "--threads", 2))
        wait_for("some results", lambda: results_in(journal) > 5)
        victim.kill()
        victim.wait()
        self.assertLess(results_in(journal), RUNS)
        self.assertIn("are done", self.study("killed", "--threads", 2).stderr)
        self.assertEqual(results_in(journal), RUNS)
        self.assertEqual(self.reports("killed"), self.reports("one"))

        self.project.write_text(self.project.read_text().replace('vehicles="60"', 'vehicles="61"'))
        refused = self.study("killed")
        self.assertEqual(refused.returncode, 2)
        self.assertIn("has changed", refused.stderr)

    def test_slurm_with_a_requeued_and_a_missing_task(self) -> None:
        self.start_slurm()
        self.study("cluster", "--slurm", "submit", "--tasks", 3, "--sbatch=--hold")
        self.assertIn("still in the queue", self.study("cluster", "--slurm", "submit").stderr)
        self.assertEqual(self.study("cluster", "--slurm", "cancel").returncode, 0)
        wait_for("an empty queue", lambda: not call("squeue", "--noheader").stdout)
        self.assertIn(f"{RUNS} runs are missing", self.study("cluster", "--slurm", "merge").stderr)

        job = self.study("cluster", "--slurm", "submit", "--sbatch=--hold").stdout.strip()
        call("scancel", f"{job}_2")
        call("scontrol", "release", f"{job}_0")
        wait_for("a task at work", lambda: results_in(self.project.parent / "cluster/journal") > 0)
        self.assertEqual(call("scontrol", "requeue", f"{job}_0").returncode, 0)
        call("scontrol", "release", f"{job}_1")
        wait_for("the requeue", lambda: "Restarts=1" in call("scontrol", "show", "job", f"{job}_0").stdout)
        watched = self.study("cluster", "--slurm", "watch")
        self.assertEqual(watched.returncode, 1, watched.stderr)
        self.assertEqual(self.reports("cluster"), self.reports("one"))
