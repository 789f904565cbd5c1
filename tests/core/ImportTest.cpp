#include "core/import/Import.h"

#include "core/base/Text.h"
#include "core/import/OsmExtract.h"
#include "core/roadwork/junction/Fittings.h"
#include "tests/support/Roadworks.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/TrafficAudit.h"

namespace twinlane::test {

namespace {

/// An extract near 60 degrees north, laid out in metres.
class Extract
{
public:
    int node(double x, double y, const std::string &tags = "")
    {
        m_nodes += "<node id='" + std::to_string(++m_ids) + "' lat='" + formatFixed(60 + y / 111'412, 7)
                   + "' lon='" + formatFixed(25 + x / 55'800, 7) + "'>" + tagsOf(tags) + "</node>\n";
        return m_ids;
    }

    void way(const std::vector<int> &nodes, const std::string &tags)
    {
        m_ways += "<way id='" + std::to_string(++m_ids) + "'>";
        for (const int id : nodes)
            m_ways += "<nd ref='" + std::to_string(id) + "'/>";
        m_ways += tagsOf(tags) + "</way>\n";
    }

    [[nodiscard]] std::string text() const { return "<osm version='0.6'>\n" + m_nodes + m_ways + "</osm>\n"; }

    [[nodiscard]] import::ImportedMap imported(bool keepsLeft = false) const
    {
        const Scratch scratch;
        writeFile(scratch / "town.osm", text());
        return import::importOsm(scratch / "town.osm", keepsLeft);
    }

private:
    /// From "key=value|key=value".
    static std::string tagsOf(const std::string &tags)
    {
        return tags.empty() ? ""
                            : "<tag k='"
                                  + QString::fromStdString(tags)
                                        .replace("=", "' v='")
                                        .replace("|", "'/><tag k='")
                                        .toStdString()
                                  + "'/>";
    }

    int m_ids = 0;
    std::string m_nodes;
    std::string m_ways;
};

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRowOfDrivewaysDoesNotChainIntoOneJunction()
    {
        Extract town;
        std::vector<int> street{town.node(-100, 0)};
        for (const double x : {0.0, 14.0, 28.0, 42.0, 56.0}) {
            street.push_back(town.node(x, 0));
            town.way({street.back(), town.node(x, -60)}, "highway=service");
        }
        street.push_back(town.node(150, 0));
        town.way(street, "highway=residential");
        const Project project = projectOfMap(town.imported().text);
        QCOMPARE(mapFaultsOf(project, Severity::Error), QString());
        QVERIFY(project.network->map().junctions.size() > 1);
    }

    void aDualCarriagewaysCrossingIsOneSignalisedJunction()
    {
        Extract town;
        const int north = town.node(0, 7, "highway=traffic_signals");
        const int south = town.node(0, -7, "highway=traffic_signals");
        town.way({town.node(200, 7), north, town.node(-200, 7)},
                 "highway=primary|oneway=yes|lanes=2|maxspeed=40 mph|name=High &amp; Wide");
        town.way({town.node(200, -7), south, town.node(-200, -7)}, "highway=primary|oneway=-1|lanes=2");
        town.way({town.node(0, 150), north, south, town.node(0, -150)}, "highway=residential");
        const Project project = projectOfMap(town.imported().text);
        QCOMPARE(mapFaultsOf(project, Severity::Warning), QString());
        QCOMPARE(mapSchemaErrors(project), QString());
        QCOMPARE(project.network->map().junctions.size(), 1U);
        const roadwork::JunctionFittings arms =
            fittingsOf(authoring::draftOf(project), project.network->map().junctions.front().id);
        QCOMPARE(arms.size(), 6U);
        QCOMPARE(std::ranges::count_if(
                     arms, [](const auto &arm) { return arm.second.sign == roadwork::ArmSign::Light; }),
                 4);
        const Road &high = roadAt(project, {100, 7});
        QCOMPARE(high.name, "High & Wide");
        COMPARE_NEAR(high.types.front().speedLimit, 40 * 0.44704, 0.01);
        QCOMPARE(std::ranges::count_if(high.sections.front().right, &Lane::carriesCars), 2);
        COMPARE_NEAR(roadAt(project, {100, -7}).referenceAt(1).heading, 0.0, 0.01);
    }

    void layersPassEachOtherAndBuildingsKeepTheirOutline()
    {
        Extract town;
        town.way({town.node(-200, 0), town.node(200, 0)}, "highway=motorway");
        const int first = town.node(0, -20);
        const int last = town.node(0, 20);
        town.way({town.node(0, -200), first}, "highway=tertiary");
        town.way({first, last}, "highway=tertiary|bridge=yes|layer=1");
        town.way({last, town.node(0, 200)}, "highway=tertiary");
        const int corner = town.node(30, 100);
        town.way({corner, town.node(50, 100), town.node(50, 120), corner}, "building=yes|building:levels=4");
        town.way({town.node(9, 9), town.node(9, 90)}, "highway=footway");
        const import::ImportedMap map = town.imported();
        const Project project = projectOfMap(map.text);
        QCOMPARE(mapFaultsOf(project, Severity::Warning), QString());
        COMPARE_NEAR(project.network->index().locate({0, 0}, {.z = 6.0})->surface.z, 6.0, 0.01);
        COMPARE_NEAR(project.network->index().locate({0, 190})->surface.z, 0.0, 0.01);
        QCOMPARE(roadAt(project, {0, 100}).objects.front().outlines.front().corners.size(), 3U);
        QCOMPARE(roadAt(project, {0, 100}).objects.front().extent.height, 12.0);
        COMPARE_NEAR(MapProjection(project.network->map().georeference).toMap(60, 25)->length(), 0.0, 1.0);
        QVERIFY(map.text.find("OpenStreetMap contributors") != std::string::npos);
        QCOMPARE(map.omissions.list().size(), 1U);
        QCOMPARE(map.omissions.list().front().arguments.front(), "footway");
    }

    void aRoundaboutKeepsItsRing()
    {
        for (const bool keepsLeft : {false, true}) {
            Extract town;
            std::vector<int> ring;
            for (int i = 0; i < 12; ++i) {
                const Vec2 out = direction(i * pi / 6 * (keepsLeft ? -1 : 1));
                ring.push_back(town.node(18 * out.x, 18 * out.y));
                if (i % 3 == 0)
                    town.way({ring.back(), town.node(150 * out.x, 150 * out.y)}, "highway=secondary");
            }
            ring.push_back(ring.front());
            town.way(ring, "highway=secondary|junction=roundabout");
            const import::ImportedMap map = town.imported(keepsLeft);
            QCOMPARE(mapFaultsOf(projectOfMap(map.text), Severity::Warning), QString());
            QCOMPARE(projectOfMap(map.text).network->map().junctions.size(), 4U);
            QCOMPARE(faultOf(simulate(test::town(map.text, "vehicles='20'"), 120), 60), "");
        }
    }

    void whatEditorsAndServersAddIsUnderstood()
    {
        const Scratch scratch;
        const auto mapOf = [&](const std::string &text) {
            writeFile(scratch / "town.osm", text);
            return import::importOsm(scratch / "town.osm", false).text;
        };
        const std::string nodes = "<node id='1' lat='60' lon='25'/><node id='2' lat='60.001' lon='25'/>"
                                  "<node id='3' lat='60' lon='25.002'/>";
        const std::string street = "<tag k='highway' v='residential'/></way>";
        const std::string way = "<way id='1'><nd ref='1'/><nd ref='2'/>" + street;
        const auto extract = [](const std::string &body) { return "<osm version='0.6'>" + body + "</osm>"; };
        const std::string plain = mapOf(extract(nodes + way));
        QCOMPARE(
            mapOf(extract(nodes + way + "<way id='2' action='delete'><nd ref='1'/><nd ref='3'/>" + street)),
            plain);
        QCOMPARE(mapOf(extract(nodes + way + nodes + way)), plain);
        QCOMPARE(
            mapOf(extract("<way id='1'><nd ref='1' lat='60' lon='25'/><nd ref='2' lat='60.001' lon='25'/>"
                          + street)),
            plain);
        QCOMPARE(
            refusalOf([&] { mapOf(extract(nodes + way + "<remark>runtime error: timed out</remark>")); }),
            "osm.malformed");
    }

    void onlyTheNewestVersionOfAnObjectCounts()
    {
        const Scratch scratch;
        writeFile(scratch / "town.osh",
                  "<osm version='0.6'><node id='1' version='1' lat='60' lon='25'/>"
                  "<node id='2' version='2' lat='61' lon='25'/><node id='2' version='1' lat='62' lon='25'/>"
                  "<way id='1' version='1'><nd ref='1'/><tag k='highway' v='track'/></way>"
                  "<way id='1' version='2'><nd ref='1'/><nd ref='2'/><tag k='highway' v='primary'/></way>"
                  "<way id='2' version='1'><nd ref='1'/><nd ref='2'/><tag k='highway' v='service'/></way>"
                  "<way id='2' version='2' visible='false'/></osm>");
        const import::OsmExtract extract = import::readOsm(scratch / "town.osh");
        QCOMPARE(extract.highways.size(), 1U);
        QCOMPARE(extract.highways[0].tags["highway"], "primary");
        QCOMPARE(extract.places.at(2), Vec2({25, 61}));
    }

    void aPbfFileMayBePackedWithLz4()
    {
        // Protocol buffers, in which every number and length here fits one byte.
        const auto byte = [](std::size_t value) { return std::string(1, static_cast<char>(value)); };
        const auto number = [&](std::size_t field, std::size_t value) {
            return byte(field * 8) + byte(value);
        };
        const auto text = [&](std::size_t field, const std::string &value) {
            return byte(field * 8 + 2) + byte(value.size()) + value;
        };
        const auto block = [&](const std::string &type, const std::string &content) {
            const std::string literals = byte(0xF0) + byte(content.size() - 15) + content;
            const std::string blob = number(2, content.size()) + text(6, literals);
            const std::string header = text(1, type) + number(3, blob.size());
            return std::string(3, '\0') + byte(header.size()) + header + blob;
        };
        const std::string strings = text(1, "") + text(1, "highway") + text(1, "primary");
        const std::string way = number(1, 7) + text(2, "\1") + text(3, "\2") + text(8, "\2\2");
        const Scratch scratch;
        writeFile(scratch / "town.pbf", block("OSMHeader", text(4, "OsmSchema-V0.6"))
                                            + block("OSMData", text(1, strings) + text(2, text(3, way))));
        const import::OsmWay read = import::readOsm(scratch / "town.pbf").highways.at(0);
        QVERIFY(read.id == 7 && read.tags["highway"] == "primary" && read.nodes.size() == 2);
    }

    void aHeightMayBeInFeet()
    {
        Extract town;
        town.way({town.node(0, 0), town.node(0, 200)}, "highway=tertiary");
        const int corner = town.node(30, 100);
        town.way({corner, town.node(50, 100), town.node(50, 120), corner}, "building=yes|height=100 ft");
        const Project project = projectOfMap(town.imported().text);
        QCOMPARE(project.network->road(RoadId(0)).objects.at(0).extent.height, 30.48);
    }

    void badFilesAreRefusedWithTheirLine()
    {
        const Scratch scratch;
        const auto problemWith = [&](const std::string &bytes) {
            writeFile(scratch / "bad.osm", bytes);
            try {
                return Problem{.message = {"accepted", ""},
                               .arguments = {import::importOsm(scratch / "bad.osm", false).text}};
            } catch (const Refusal &refusal) {
                return refusal.problem();
            }
        };
        QCOMPARE(problemWith("<osm version='0.6'>\n<node id='1'\n<way>").where.line, 3);
        QCOMPARE(problemWith("<osm version='0.6'/>").code(), "osm.no-roads");
        QCOMPARE(problemWith("{}").code(), "osm.json");
        QCOMPARE(problemWith("BZh91AY&SY").code(), "file.archive");
        QCOMPARE(problemWith("<html/>").code(), "osm.malformed");
        QCOMPARE(problemWith(std::string("\0\0\0\r\n\tOSMHeader\x18", 16)).code(), "osm.malformed");
        QVERIFY(problemWith("").text().find("empty") != std::string::npos);
    }

    void aGridCityIsValidAndCarriesTraffic()
    {
        const std::string text = import::generateGrid({.columns = 4, .rows = 3}).text;
        const Project project = projectOfMap(text);
        QCOMPARE(mapFaultsOf(project, Severity::Warning), QString());
        QCOMPARE(mapSchemaErrors(project), QString());
        QCOMPARE(project.network->map().junctions.size(), 4U * 3 - 4); // The corners are bends.
        QCOMPARE(faultOf(simulate(town(text, "vehicles='60' pedestrians='30'"), 200)), "");
    }
};

static const bool isRegistered = registered<ImportTest>();

} // namespace twinlane::test

#include "ImportTest.moc"
