#include "core/authoring/Surveys.h"
#include "core/base/Random.h"
#include "core/twin/Intake.h"
#include "core/twin/SiteLayers.h"
#include "tests/support/Samples.h"
#include "tests/support/Sites.h"
#include "tests/support/Suite.h"

#include <rapidcheck.h>

namespace twinlane::test {

using namespace twin;

namespace {

std::vector<Point> pointsIn(const std::string &text)
{
    return pointsOf(readSheet(text, "in.csv"), {"EPSG:3067"}).points;
}

Vec3 placeOf(Vec3 origin, const CloudPoint &point)
{
    return origin + Vec3{point.position[0], point.position[1], point.position[2]};
}

std::string plyOf(const std::string &format, const std::string &body)
{
    return "ply\nformat " + format
           + " 1.0\ncomment two points\nelement vertex 2\nproperty short x\nproperty short y\nproperty short "
             "z\nelement face 0\nproperty list uchar int vertex_indices\nend_header\n"
           + body;
}

} // namespace

class SurveyFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void pointsAreReadAsPeopleSaveThem()
    {
        const char *const spreadsheet =
            "\xEF\xBB\xBFSite survey, 3 May\r\n\r\nNote;N (m);E (m);Point;H [cm]\r\nnail;6 820 "
            "002,25;330001,5;A;10000\r\n;;;\r\nEnd\r\n";
        for (
            const char *text :
            {"id,easting,northing,height\nA,330001.5,6820002.25,100\n", spreadsheet,
             "A 330001.5 6820002.25 100 nail\n", "Pt E (m) N (m) Z\nA  330001,5  6820002,25  100m\n",
             "Tunniste\tKoord1\tKoord2\tKorko\nA\t330001.5\t6820002.25\t100\n",
             "# name,x,y,z\n\"A\",\"330,001.5\",6820002.25,100,\n",
             R"({"type":"FeatureCollection","features":[{"properties":{"name":"A"},"geometry":{"type":"Point","coordinates":[330001.5,6820002.25,100]}},{"geometry":null}]})"}) {
            const std::vector<Point> points = pointsIn(text);
            QVERIFY2(points.size() == 1 && points[0].id == "A" && points[0].at == Vec2({330001.5, 6820002.25})
                         && points[0].height == 100.0,
                     text);
        }
        QCOMPARE(pointsIn("1,330001.5,6820002.25\n2,330003.5,6820002.25\n")[1].id, "2");
        QCOMPARE(pointsIn("100201,330001.5,6820002.25,9\n")[0].id, "100201");
        QCOMPARE(pointsIn("id;lat;lon\nA;61°30'00\"N;23°45'36\"W\n")[0].at, Vec2({-23.76, 61.5}));
        QCOMPARE(pointsIn("id,e,n,Pole foot height\nA,1,2,10\n")[0].height.value(), 10.0);
        QVERIFY(!pointsIn("id,e,n,h\nA,1,2,n/a\nB,1,2\n")[1].height);
    }

    void distancesAreReadAsPeopleSaveThem()
    {
        for (const char *text :
             {"from,to,distance\nP,K,1\nP,L,12.5\n", "Point;Landmark;Length (cm)\nP;K;100\n;L;1250\n",
              "P K 1\nP L 12,5\n", "from,to,distance\n,,cm\nP,K,100\nP,L,1250\n"}) {
            const Tape tape = tapesOf(readSheet(text, "in.csv")).at(1);
            QVERIFY2(tape.from == "P" && tape.to == "L" && tape.length == 12.5, text);
        }
        QCOMPARE(tapesOf(readSheet("from,to,distance (feet)\nP,K,10\n", "in.csv")).at(0).length, 3.048);
    }

    void axesThatTheHeaderLeavesOpenGoByTheMap()
    {
        const Site site;
        const Vec2 place = site.frames.fromMap("EPSG:3067", {5, 5}).value();
        for (const auto &[header, isTurned] : {std::pair("id,x,y", true), {"id,east,north", false}}) {
            Sheet sheet = readSheet(std::string(header) + "\nA," + std::to_string(place.y) + ','
                                        + std::to_string(place.x),
                                    "in.csv");
            settleAxes(sheet, "EPSG:3067", Vicinity(*site.project.network, site.frames));
            QCOMPARE(sheet.column(Role::East), isTurned ? 2U : 1U);
            QCOMPARE(sheet.problems.list().size(), isTurned ? 1U : 0U);
        }
    }

    void badTablesAreRefusedWithTheirLine()
    {
        for (const auto &[text, expected] : std::initializer_list<std::pair<std::string, const char *>>{
                 {"id,e,n\nA,1,2\nB,1,two\n", "csv.number:3"},
                 {"id,e,n\nA,1,5,2,5\n", "csv.extra-cells:2"},
                 {"id,e,n,h (cm)\nA,1,2,3 m\n", "csv.number:2"},
                 {"id,e,n\n,1,2\n", "survey.no-id:2"},
                 {"id,e,n\nA,1e300,2\n", "survey.huge:2"},
                 {"Dear all,\nthe survey follows.\n", "survey.no-rows:1"},
                 {"{\n\"features\": [,]}", "survey.json:2"},
                 {"{\"a\":" + std::string(100'000, '['), "survey.json-deep:1"}}) {
            try {
                QFAIL(("accepted " + pointsIn(text).at(0).id).c_str());
            } catch (const Refusal &refusal) {
                QCOMPARE(std::string(refusal.problem().code()) + ':'
                             + std::to_string(refusal.problem().where.line),
                         expected);
            }
        }
    }

    void damagedFilesAreReadOrRefused()
    {
        const std::vector<std::string> samples{
            "Title\nid;x;y;z\nA;1,5;2;3\nB;4;5;6\n",
            R"({"features":[{"id":1,"geometry":{"type":"Point","coordinates":[1,2]}}]})",
            lasOf({{1, 2, 3}, {4, 5, 6}}), plyOf("ascii", "1 2 3\n4 5 6\n"),
            plyOf("binary_big_endian", std::string(12, '\1'))};
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed, 0);
            for (std::string bytes : samples) {
                for (int i = 0; i < 3; ++i)
                    bytes[random.below(bytes.size())] = random.chance(0.5)
                                                            ? static_cast<char>(random.next())
                                                            : bytes[random.below(bytes.size())];
                bytes.resize(random.chance(0.3) ? random.below(bytes.size()) : bytes.size());
                std::ignore = refusalOf([&] { RC_ASSERT(!pointsIn(bytes).empty()); });
                std::ignore = refusalOf([&] { RC_ASSERT(!readCloud(bytes, "in").points.empty()); });
            }
        }));
    }

    void cloudsAreReadInEachFormat()
    {
        using namespace std::string_literals;
        for (const std::string &bytes : {"x y z\n1 2 3\n4 5 -6\n"s, "1,2,3,0.5\r\n4,5,-6,0.5\r\n"s,
                                         "1,0;2,0;3,0\nnan;nan;nan\n4,0;5,0;-6,0"s,
                                         lasOf({{1, 2, 3}, {4, 5, -6}}), plyOf("ascii", "1 2 3\n4 5 -6\n"),
                                         plyOf("binary_little_endian", "\1\0\2\0\3\0\4\0\5\0\xFA\xFF"s),
                                         plyOf("binary_big_endian", "\0\1\0\2\0\3\0\4\0\5\xFF\xFA"s)}) {
            const RawCloud cloud = readCloud(bytes, "in");
            QCOMPARE(cloud.points.size(), 2U);
            COMPARE_NEAR((placeOf(cloud.origin, cloud.points[1]) - Vec3{4, 5, -6}).length(), 0, 1e-6);
            QCOMPARE(cloud.hasColors, bytes.starts_with("LASF"));
        }
        std::string las = lasOf({{1, 2, 3}});
        QCOMPARE(refusalOf([&] { std::ignore = readCloud(las.substr(0, las.size() - 1), "in"); }),
                 "cloud.cut");
        las[104] = '\x82';
        QCOMPARE(refusalOf([&] { std::ignore = readCloud(las, "in"); }), "cloud.laz");
        QCOMPARE(refusalOf([] { std::ignore = readCloud("x y z\n4 five 6\n1 2 3\n", "in"); }), "cloud.row");
        QCOMPARE(refusalOf([] { std::ignore = readCloud("1 2 3\n4 five 6\n", "in"); }), "cloud.row");
    }

    void aCloudsHeaderNamesItsColumns()
    {
        for (const char *text :
             {"id,x,y,z\n7,1200.5,2,3\n", "//Z Y X nx ny nz\n1\n3 2 1200.5 4 5 6\n",
              "N (m);E (m);H (m);Note\n2;1\u00A0200,5;3;old oak\n", "\"1200,5\",\"2,0\",3\n",
              "1200.5,2,3,old oak\n", "# x y z\n1200.5, 2, 3\n", "# Columns: x y z intensity\n1200.5 2 3 9\n",
              "# Columns: id x y z\n7 1200.5 2 3\n", "# the rows hold x y z\n1200.5 2 3\n",
              "n,x,y,z\n7,1200.5,2,3\n"}) {
            const RawCloud cloud = readCloud(text, "in");
            QVERIFY2((cloud.origin - Vec3{1200.5, 2, 3}).length() == 0.0 && !cloud.hasColors, text);
        }
        QCOMPARE(readCloud("x,y,z,class,Blue,Green,Red,time\n1,2,3,4,5,6,7,8\n", "in").points.at(0).color[0],
                 7);
    }

    void aCloudIsPlacedAsItsPointsWouldBeAndSampledWithinABudget()
    {
        const Site site;
        const Vicinity vicinity(*site.project.network, site.frames);
        std::vector<Vec3> points;
        points.reserve(10'000);
        for (int i = 0; i < 10'000; ++i)
            points.push_back(withZ(
                site.frames.fromMap("EPSG:3067", Vec2{std::fmod(i, 100), std::floor(i / 100.0)} * 30).value(),
                100));
        const Cloud cloud =
            placeCloud(readCloud(lasOf(points), "in"), {"in", {"EPSG:3067", 2.0}}, site.frames, vicinity);
        QCOMPARE(cloud.points.size(), points.size());
        for (const CloudPoint &point : cloud.points) {
            const Vec3 place = placeOf(cloud.origin, point);
            COMPARE_NEAR(
                Vec3({std::remainder(place.x, 30), std::remainder(place.y, 30), place.z - 102}).length(), 0,
                0.002);
        }
        const std::size_t sampled = sampleOf(cloud, std::vector(cloud.tiles.size(), 50.0), 9000).size();
        QVERIFY(sampled <= 9000 && sampled >= cloud.tiles.size());
        QCOMPARE(refusalOf([&] {
                     std::ignore = placeCloud(readCloud(lasOf(points), "in"), {"in", {"EPSG:25834"}},
                                              site.frames, vicinity);
                 }),
                 "twin.far");
    }

    void aWorldFileNamesTheMiddleOfTheFirstPixel()
    {
        const Scratch scratch;
        const Site site;
        const auto place = [&] {
            return placePhoto({scratch / "air.jpeg", {localSystem}}, {100, 40}, site.frames,
                              Vicinity(*site.project.network, site.frames));
        };
        QCOMPARE(refusalOf(place), "photo.no-world-file");
        writeFile(scratch / "air.jgw", "0,5\r\n0\r\n0\r\n-0,5\r\n10,25\r\n19,75\r\n");
        COMPARE_NEAR((place().middle - Vec2{35, 10}).length() + (place().right - Vec2{50, 0}).length()
                         + (place().down - Vec2{0, -20}).length(),
                     0, 1e-9);
    }

    void aWorldFileIsFoundUnderItsUsualNames()
    {
        for (const auto &[image, world] : {std::pair("a.png", "a.PNGW"),
                                           {"a.PNG", "a.pngw"},
                                           {"a.jpeg", "a.jpgw"},
                                           {"a.tiff", "a.tifw"},
                                           {"a.TIF", "a.TFW"}}) {
            const Scratch scratch;
            writeFile(scratch / world, "1\n0\n0\n-1\n10\n20\n");
            QCOMPARE(readWorldFile(scratch / image).first, Vec2({10, 20}));
        }
        QCOMPARE(refusalOf([] { std::ignore = readWorldFile(Scratch() / "a.tif"); }), "photo.geotiff");
    }

    void editsOfTheSurveyKeepItConsistentAndUndoToTheByte()
    {
        Project project = loadProject(example("campus/campus.twinlane"));
        const std::string original = project.documents.find(project.mainFile)->text();
        std::vector<authoring::Change> undo;
        const auto edit = [&](const authoring::Change &change) {
            undo.push_back(authoring::apply(change, project.documents));
            return readSurvey(surveyElement(project));
        };
        const auto refTo = [](const Source &source) { return ElementRef{source.where.file, source.path}; };
        const Survey before = readSurvey(surveyElement(project));
        QVERIFY(before.problems.list().empty());
        const Source landmark = std::ranges::find(before.marks, before.tapes.front().to, &Mark::id)->source;

        Survey survey = edit(authoring::setSurveyValue(project, refTo(landmark), "id", "Gate <1>"));
        QCOMPARE(survey.tapes.front().to, "Gate <1>");
        QCOMPARE(refusalOf([&] {
                     std::ignore = authoring::setSurveyValue(project, refTo(survey.marks.front().source),
                                                             "id", "Gate <1>");
                 }),
                 "survey.id-taken");
        survey = edit(authoring::addToSurvey(
            project, {.marks = {{"Gate <1>", {1, 2}}}, .tapes = {survey.tapes.front()}}));
        QVERIFY(survey.marks.size() == before.marks.size() && survey.tapes.size() == before.tapes.size()
                && survey.marks.back().at == Vec2({1, 2}));
        survey = edit(authoring::removeFromSurvey(project, {refTo(survey.marks.back().source)}));
        QVERIFY(survey.tapes.size() < before.tapes.size()
                && std::ranges::count(survey.tapes, "Gate <1>", &Tape::to) == 0);
        for (; !undo.empty(); undo.pop_back())
            authoring::apply(undo.back(), project.documents);
        QCOMPARE(project.documents.find(project.mainFile)->text(), original);
    }
};

static const bool isRegistered = registered<SurveyFilesTest>();

} // namespace twinlane::test

#include "SurveyFilesTest.moc"
