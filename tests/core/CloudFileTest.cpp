#include "core/twin/SiteLayers.h"
#include "tests/support/Samples.h"
#include "tests/support/Sites.h"
#include "tests/support/Suite.h"

#include <sstream>

namespace twinlane::test {

using namespace twin;
using namespace std::string_literals;

namespace {

constexpr double foot = 0.3048;
constexpr double surveyFoot = 1200.0 / 3937;
/// The site's own projection.
constexpr const char *siteInSurveyFeet =
    "+proj=tmerc +lat_0=61.5 +lon_0=23.8 +x_0=600000 +ellps=GRS80 +units=us-ft";

std::string littleEndian(std::uint64_t value, std::size_t size)
{
    std::string bytes;
    for (std::size_t i = 0; i < size; ++i)
        bytes.push_back(static_cast<char>(value >> (8 * i)));
    return bytes;
}

std::string projectionRecord(unsigned id, const std::string &data, std::size_t lengthBytes = 2)
{
    return "\0\0LASF_Projection\0"s + littleEndian(id, 2) + littleEndian(data.size(), lengthBytes)
           + std::string(32, '\0') + data;
}

std::string geoKeys(std::initializer_list<std::pair<unsigned, unsigned>> keys)
{
    std::string data = "\1\0\1\0\0\0"s + littleEndian(keys.size(), 2);
    for (const auto &[key, value] : keys)
        data += littleEndian(key, 2) + "\0\0\1\0"s + littleEndian(value, 2);
    return projectionRecord(34735, data);
}

/// A LAS file of one point, with these bytes after its header.
std::string lasWith(Vec3 point, const std::string &records)
{
    return lasOf({point})
        .insert(227, records)
        .replace(96, 8, littleEndian(227 + records.size(), 4) + "\1\0\0\0"s);
}

/// The same as LAS 1.4, with an extended record after the point.
std::string lasEndingWith(Vec3 point, const std::string &record)
{
    std::string bytes = lasWith(point, std::string(148, '\0'));
    bytes[25] = 4;
    bytes.replace(94, 2, littleEndian(375, 2));
    return bytes.replace(235, 12, littleEndian(bytes.size(), 8) + littleEndian(1, 4)) + record;
}

Cloud placed(const std::string &bytes, const std::string &system = localSystem)
{
    const Site site;
    return placeCloud(readCloud(bytes, "in"), {"in", {system}}, site.frames,
                      Vicinity(*site.project.network, site.frames));
}

/// How far its greatest coordinates are from those that every test aims at.
double missOf(const Cloud &cloud)
{
    return (cloud.bounds.max - Vec3{30.48, 3.048, 91.44}).length();
}

/// Of its last point, as x y z and then red, green and blue.
std::string lastOf(const std::string &bytes)
{
    const RawCloud cloud = readCloud(bytes, "in");
    const auto &[position, color] = cloud.points.back();
    const Vec3 place = cloud.origin + Vec3{position[0], position[1], position[2]};
    std::ostringstream text;
    text << place.x << ' ' << place.y << ' ' << place.z << ' ' << +color[0] << ' ' << +color[1] << ' '
         << +color[2];
    return text.str();
}

} // namespace

class CloudFileTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theUnitsOfATextsColumnsAreConverted()
    {
        for (const char *text :
             {"x (mm),y (mm),z (mm)\n0,0,0\n30480,3048,91440\n", "X_ft Y_ft Z_ft\n100 10 300\n",
              "x y z\ncm cm cm\n3048 304.8 9144\n", "z [m];y [cm];x [mm]\n91,44;304,8;30480\n",
              "# x y z in mm were converted\n30.48 3.048 91.44\n"}) {
            const Cloud cloud = placed(text);
            QVERIFY2(missOf(cloud) < 1e-3 && cloud.problems.list().empty(), text);
        }
    }

    void theUnitsOfALasHeaderAreConverted()
    {
        const std::string heights = R"(COMPD_CS["c",LOCAL_CS["site",LOCAL_DATUM["d",0],UNIT["metre",1]],)"
                                    R"(VERT_CS["h",VERT_DATUM["d",2005],UNIT["foot",0.3048]]])";
        for (const std::string &bytes :
             {lasWith({100, 10, 300}, geoKeys({{3076, 9002}, {4099, 9002}})),
              lasWith({100, 10, 300}, geoKeys({{3072, 2263}, {4096, 6360}})),
              lasWith({30.48, 3.048, 300}, geoKeys({{3072, 3067}, {4096, 5703}, {4099, 9002}})),
              lasWith({30.48, 3.048, 300},
                      projectionRecord(7, "other") + projectionRecord(2112, heights + '\0')),
              lasEndingWith({30.48, 3.048, 300}, projectionRecord(2112, heights, 8))}) {
            const Cloud cloud = placed(bytes);
            COMPARE_NEAR(missOf(cloud), 0, 1e-3);
            QVERIFY(cloud.problems.list().empty());
        }
    }

    void aSystemInFeetIsNotConvertedTwice()
    {
        const Vec3 point{600'030.48 / surveyFoot, 3.048 / surveyFoot, 91.44 / foot};
        for (const unsigned unit : {9002U, 9003U})
            COMPARE_NEAR(
                missOf(placed(lasWith(point, geoKeys({{3076, unit}, {4099, unit}})), siteInSurveyFeet)), 0,
                1e-3);
        COMPARE_NEAR(missOf(placed("x (m),y (m),z (m)\n600030.48,3.048,91.44\n", siteInSurveyFeet)), 0, 1e-3);
    }

    void aUnitThatHasToBeGuessedIsReported()
    {
        for (const std::string &bytes :
             {lasWith({100, 10, 300}, geoKeys({{3076, 9002}})), "x,y,z (cm)\n30.48,3.048,9144\n"s}) {
            const Cloud cloud = placed(bytes);
            COMPARE_NEAR(missOf(cloud), 0, 1e-3);
            QVERIFY(cloud.problems.find("cloud.some-units"));
        }
        // The system has a unit for heights, but the file's are more likely in that of its x and y.
        const std::string withHeights = siteInSurveyFeet + " +vunits=m"s;
        QVERIFY(
            placed("x (mm),y (mm),z\n600030480,3048,91440\n", withHeights).problems.find("cloud.some-units"));
    }

    void aLasFileWithoutACountIsReadToItsEnd()
    {
        QCOMPARE(lastOf(lasOf({{1, 2, 3}, {4, 5, 6}}).replace(107, 4, 4, '\0')), "4 5 6 255 0 0");
        QCOMPARE(lastOf(lasEndingWith({4, 5, 6}, projectionRecord(7, "other", 8)).replace(107, 4, 4, '\0')),
                 "4 5 6 255 0 0");
    }

    void listsAndOtherElementsOfAPlyFileArePassedOver()
    {
        const std::string header = " 1.0\nelement face 1\nproperty list uchar short vertex_indices\n"
                                   "element vertex 2\nproperty uchar X\nproperty list uchar short views\n"
                                   "property uchar Y\nproperty uint64 time\nproperty uchar Z\n"
                                   "element extra 1\nproperty string note\nend_header\n";
        QCOMPARE(lastOf("ply\nformat ascii" + header + "2 0 1\n1 0 2 9 3\n4 2 7 7 5 9 6\nnote\n"),
                 "4 5 6 0 0 0");
        const std::string packed = "ply\nformat binary_little_endian" + header
                                   + "\2\0\0\1\0\1\0\2timetime\3\4\2\7\0\7\0\5timetime\6"s;
        QCOMPARE(lastOf(packed), "4 5 6 0 0 0");
        QCOMPARE(refusalOf([&] { lastOf(packed.substr(0, packed.size() - 12)); }), "cloud.cut");
    }

    void coloursGoByTheirValuesAndNotTheirType()
    {
        const auto plyOf = [](const std::string &type, const std::string &prefix, const std::string &rows) {
            std::string text = "ply\nformat ascii 1.0\nelement vertex 2\n";
            for (const std::string &name :
                 {"x"s, "y"s, "z"s, prefix + "red", prefix + "green", prefix + "blue"})
                text.append("property ").append(type).append(" ").append(name).append("\n");
            return text + "end_header\n" + rows;
        };
        for (const std::string &bytes : {plyOf("float", "", "0 0 0 0 0 0\n4 5 6 1 0.4 0.2\n"),
                                         plyOf("float", "", "0 0 0 1 1 1\n4 5 6 255 102 51\n"),
                                         plyOf("ushort", "", "0 0 0 0 0 0\n4 5 6 255 102 51\n"),
                                         plyOf("ushort", "", "0 0 0 0 0 0\n4 5 6 65535 26214 13107\n"),
                                         plyOf("uchar", "diffuse_", "0 0 0 0 0 0\n4 5 6 255 102 51\n"),
                                         "x y z r g b\n4 5 6 65535 26214 13107\n"s})
            QCOMPARE(lastOf(bytes), "4 5 6 255 102 51");
        QCOMPARE(
            readCloud(plyOf("ushort", "", "0 0 0 250 0 0\n4 5 6 65535 0 0\n"), "in").points.at(0).color[0],
            1);
    }

    void otherFormatsAreRefusedByName()
    {
        QCOMPARE(refusalOf([] { lastOf("ASTM-E57\1\0\0\0"s); }), "cloud.foreign");
        QCOMPARE(
            refusalOf([] { lastOf("# .PCD v0.7\nVERSION 0.7\nFIELDS x y z\nSIZE 4 4 4\nTYPE F F F\n"); }),
            "cloud.foreign");
    }
};

static const bool isRegistered = registered<CloudFileTest>();

} // namespace twinlane::test

#include "CloudFileTest.moc"
