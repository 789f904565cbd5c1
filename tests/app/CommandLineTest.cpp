#include "tests/support/Samples.h"
#include "tests/support/Sites.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <sys/resource.h>

namespace twinlane::test {

namespace {

struct Answer {
    int status;
    QByteArray output;
    QByteArray errors;
};

/// `largestFile` is in bytes.
Answer cli(const std::vector<std::string> &arguments, std::optional<rlim_t> largestFile = {})
{
    QStringList words;
    for (const std::string &argument : arguments)
        words.append(QString::fromStdString(argument));
    QProcess process;
    if (largestFile)
        process.setChildProcessModifier(
            [limit = rlimit{*largestFile, *largestFile}] { ::setrlimit(RLIMIT_FSIZE, &limit); });
    process.start(QCoreApplication::applicationDirPath() + "/twinlane-cli", words);
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFullDiskStopsTheRecordingAndLosesNothing()
    {
        const Scratch scratch;
        const std::string town = example("downtown/downtown.xodr");
        QCOMPARE(cli({"run", town, "--traffic", "150", "--until", "600", "--record", scratch / "whole.tlrec"})
                     .status,
                 0);
        const auto room = static_cast<rlim_t>(std::filesystem::file_size(scratch / "whole.tlrec") - 40'000);
        const Answer full = cli({"run", town, "--traffic", "150", "--until", "600", "--record",
                                 scratch / "part.tlrec", "--summary", "-"},
                                room);
        QCOMPARE(full.status, 2);
        QVERIFY2(full.errors.contains("the recording stops here, and is whole up to"), full.errors);
        QVERIFY(full.output.contains("\"end_time\": 600"));
        const auto traceOf = [&](const char *name) {
            return cli({"replay", scratch / name, "--trace", "-", "--trace-every", "20"}).output;
        };
        const QByteArray start = traceOf("part.tlrec");
        QVERIFY(start.contains("\n100,") && traceOf("whole.tlrec").startsWith(start));
    }

    void theProfileNamesPhasesComponentsAndThePace()
    {
        const Answer answer =
            cli({"run", example("hidden-walker/hidden-walker.twinlane"), "--until", "3", "--profile"});
        for (const char *part : {"CPU time: loading", "traffic planning", "storyboard", "Algorithm_AEB",
                                 "Pace: 3 s simulated at"})
            QVERIFY2(answer.errors.contains(part), answer.errors);
    }

    void runWritesItsThreeOutputs()
    {
        const Scratch scratch;
        const Answer answer =
            cli({"run", example("cut-in/cut-in.twinlane"), "--until", "5", "--seed", "9", "--param",
                 "EgoSpeedKph=72", "--trace", "-", "--trace-every", "2.5", "--events",
                 scratch / "out/events.csv", "--summary", scratch / "out/summary.json"});
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer.errors, "");
        const QList<QByteArray> rows = answer.output.trimmed().split('\n');
        QCOMPARE(rows.size(), 1 + 3 * 3);
        QCOMPARE(
            rows[0],
            "time,entity,kind,x,y,z,heading,speed,acceleration,road,lane,s,offset,length,width,center,state");
        QCOMPARE(rows[4], "2.5,Ego,car,110.0000,-7.5000,0.0000,0.000000,20.0000,0.0000,1,-4,110.0000,0.0000,"
                          "4.5000,1.8000,1.3500,moving");
        QVERIFY(readFile(scratch / "out/events.csv").find(",start,action,Cut in,Overtaker,")
                != std::string::npos);
        const QJsonDocument summary =
            QJsonDocument::fromJson(QByteArray::fromStdString(readFile(scratch / "out/summary.json")));
        QCOMPARE(summary["end_time"].toDouble(), 5.0);
        QCOMPARE(summary["stop_reason"].toString(), "time_limit");
        QCOMPARE(summary["seed"].toInt(), 9);
        QCOMPARE(summary["vehicle_seconds"].toDouble(), 15.0);
    }

    void alignsStatusFollowsTheTolerance()
    {
        const Scratch scratch;
        writeFile(scratch / "site.xodr", siteText());
        writeFile(
            scratch / "points.geojson",
            R"({"features":[{"id":"A","geometry":{"type":"Point","coordinates":[23.801,61.5,100.3]}}]})");
        const auto align = [&](std::vector<std::string> options) {
            options.insert(options.begin(),
                           {"align", scratch / "site.xodr", "--survey", scratch / "points.geojson"});
            return cli(options);
        };
        const Answer strict = align({"--json", "--report", scratch / "out/report.html"});
        QCOMPARE(strict.status, 1);
        QCOMPARE(QJsonDocument::fromJson(strict.output)["points"][0]["height_error"].toDouble(), 0.3);
        QVERIFY(readFile(scratch / "out/report.html").find("A lies 30 cm above") != std::string::npos);
        QCOMPARE(align({"--tolerance", "0,5"}).status, 0);
        QCOMPARE(align({"--height-offset", "-0.3"}).status, 0);
        QVERIFY(align({"--fit", "rigid"}).errors.contains("too few points"));
        const Answer wrong = align({"--crs", "EPSG:3067"});
        QVERIFY2(wrong.status == 2 && wrong.errors.contains("points.geojson:1: error")
                     && wrong.errors.contains("--crs EPSG:4326"),
                 wrong.errors);
        QVERIFY(cli({"align", example("campus/campus.twinlane")})
                    .output.startsWith("The map as a whole is out of place."));
    }

    void replayAndThreadsWriteTheSameBytes()
    {
        const Scratch scratch;
        const auto outputsOf = [&](std::vector<std::string> arguments) {
            arguments.insert(arguments.end(),
                             {"--trace", "-", "--trace-every", "0.777", "--events", "-", "--summary", "-"});
            const Answer answer = cli(arguments);
            return answer.status == 0 ? answer.output : answer.errors;
        };
        const Path scenario = scratch.copyFolderOf(example("downtown/downtown.xosc"));
        const auto run = [&](const std::string &threads) {
            return outputsOf({"run", scenario, "--traffic", "60", "--pedestrians", "20", "--until", "70",
                              "--threads", threads, "--record", scratch / (threads + ".tlrec")});
        };
        const QByteArray live = run("1");
        QVERIFY(live.contains(",car#") && live.contains("stop_reason"));
        QVERIFY(run("2") == live);
        const std::string bytes = readFile(scratch / "1.tlrec");
        QVERIFY(readFile(scratch / "2.tlrec") == bytes);
        std::filesystem::remove(scenario);
        std::filesystem::remove(scenario.parent_path() / "downtown.xodr");
        QVERIFY(outputsOf({"replay", scratch / "1.tlrec"}) == live);

        writeFile(scratch / "cut.tlrec", bytes.substr(0, bytes.size() - 1));
        const Answer cut = cli({"replay", scratch / "cut.tlrec", "--summary", "-"});
        QCOMPARE(cut.status, 0);
        QVERIFY(cut.errors.contains("warning: the recording is cut short"));
        QCOMPARE(QJsonDocument::fromJson(cut.output)["stop_reason"].toString(), "cut_short");
    }

    /// Never make the sample again: it stands for the recordings that users already have.
    void aRecordingOfVersionOneStillReplays()
    {
        const Path folder = example("../../tests/app");
        const Answer answer = cli({"replay", folder / "version-1.tlrec", "--trace", "-", "--trace-every",
                                   "9.7", "--events", "-", "--summary", "-"});
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer.output.toStdString(), readFile(folder / "version-1.txt"));
    }

    void aRecordingThatCannotBeWrittenStopsTheRun()
    {
        const std::string file = example("cut-in/cut-in.xosc");
        const Answer full = cli({"run", file, "--record", "/dev/full"});
        QCOMPARE(full.status, 2);
        QVERIFY(full.errors.contains("/dev/full: error: the file cannot be written"));
        QCOMPARE(cli({"run", file, "--record", "-", "--trace", "-"}).status, 2);
    }

    void aMapWithoutLanesIsReportedOnce()
    {
        const Scratch scratch;
        writeFile(scratch / "path.xodr", openDrive(road("1", 50, geometry("<line/>", 50), "",
                                                        section(0, "", lane(-1, 2, "", "sidewalk")))));
        const Answer answer = cli({"run", scratch / "path.xodr", "--traffic", "5", "--until", "1"});
        QCOMPARE(answer.errors.count("no drivable lane"), 1);
    }

    void badUsageIsStatusTwo()
    {
        const std::string file = example("cut-in/cut-in.xosc");
        for (const std::vector<std::string> &arguments :
             std::vector<std::vector<std::string>>{{},
                                                   {"run"},
                                                   {"run", "absent.xosc"},
                                                   {"run", file, "--step", "0"},
                                                   {"run", file, "--until", "nan"},
                                                   {"run", file, "--seed", "-1"},
                                                   {"run", file, "--param", "EgoSpeedKph"},
                                                   {"replay", file},
                                                   {"locate", file},
                                                   {"edit", file, "--set", "/No/@such", "1", "--out", "-"}}) {
            const Answer answer = cli(arguments);
            QCOMPARE(answer.status, 2);
            QVERIFY(answer.output.isEmpty() && !answer.errors.isEmpty());
        }
    }

    void checkFindsWhatRunRefuses()
    {
        const Scratch scratch;
        QCOMPARE(cli({"check", example("cut-in/cut-in.xosc"), example("crossing/street.xodr")}).status, 0);
        writeFile(scratch / "bad.xodr", openDrive(road("1", 10, geometry("<arc curvature='wide'/>", 10))));
        QCOMPARE(cli({"run", scratch / "bad.xodr"}).status, 2);
        const Answer answer = cli({"check", scratch / "bad.xodr", "--json"});
        QCOMPARE(answer.status, 1);
        const QJsonValue finding = QJsonDocument::fromJson(answer.output)["findings"][0];
        QCOMPARE(finding["severity"].toString(), "error");
        QCOMPARE(finding["code"].toString(), "value.number");
        QCOMPARE(finding["line"].toInt(), 2);
    }

    void locateGivesARowForEveryRow()
    {
        const Scratch scratch;
        writeFile(scratch / "in.csv", "road;lane;s;offset\r\n1;-3;10,5;0,25\r\n1;-9;10;0\r\n");
        const Answer answer =
            cli({"locate", example("cut-in/motorway.xodr"), "--to-world", scratch / "in.csv"});
        QCOMPARE(answer.output, "x,y,z,heading\n10.5000,-3.7500,0.0000,0.000000\n,,,\n");
        QCOMPARE(answer.status, 1);
        QVERIFY(answer.errors.contains("in.csv:3: error:"));
        writeFile(scratch / "in.csv", "x,y\n10.5,-3.75\n");
        QCOMPARE(cli({"locate", example("cut-in/motorway.xodr"), "--to-road", scratch / "in.csv"}).output,
                 "road,lane,s,offset\n1,-3,10.5000,0.2500\n");
    }

    void editSetsSeveralValuesInPlace()
    {
        const Scratch scratch;
        writeFile(scratch / "f.xml", "<a  k = 'v' ><b>old<!-- why --></b></a>");
        QCOMPARE(cli({"edit", scratch / "f.xml", "--set", "/a/@k", "-1", "--set", "/a/b", "[x, y]", "--set",
                      "/a/@n", "", "--out", scratch / "f.xml"})
                     .status,
                 0);
        QCOMPARE(readFile(scratch / "f.xml"), "<a  k = '-1' n='' ><b><!-- why -->[x, y]</b></a>");
    }
};

static const bool isRegistered = registered<CommandLineTest>();

} // namespace twinlane::test

#include "CommandLineTest.moc"
