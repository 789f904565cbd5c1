#include "core/authoring/Surveys.h"
#include "core/base/Csv.h"
#include "core/base/Random.h"
#include "core/geo/Register.h"
#include "core/twin/Correction.h"
#include "core/twin/Report.h"
#include "tests/support/Samples.h"
#include "tests/support/Sites.h"
#include "tests/support/Suite.h"

#include <rapidcheck.h>

namespace twinlane::test {

using namespace twin;

namespace {

constexpr std::array<Vec2, 6> stations{{{10, -4}, {50, 5}, {90, -30}, {120, 40}, {160, -5}, {190, 25}}};

/// Nearly normal, with this standard deviation on each axis.
Vec2 noise(Random &random, double size)
{
    Vec2 sum;
    for (int i = 0; i < 12; ++i)
        sum = sum + Vec2{random.uniform() - 0.5, random.uniform() - 0.5};
    return sum * size;
}

/// Six points, which the map shows where `shown` takes them.
Site markedSite(const std::function<Vec2(Vec2)> &shown, const std::string &text = siteText())
{
    Site site(text);
    for (std::size_t i = 0; i < stations.size(); ++i) {
        site.addPoint('C' + std::to_string(i), stations.at(i));
        site.addMark('C' + std::to_string(i), shown(stations.at(i)));
    }
    return site;
}

/// Three points with three landmarks each, taped without error.
Site tapedSite()
{
    Site site;
    for (std::size_t i = 0; i < 3; ++i) {
        const std::string id = std::to_string(i);
        site.addPoint('P' + id, stations.at(2 * i));
        for (int k = 0; k < 3; ++k) {
            site.addMark('L' + id + std::to_string(k), stations.at(2 * i) + direction(0.4 + 2.1 * k) * 15);
            site.survey.tapes.push_back({'P' + id, site.survey.marks.back().id, 15.0});
        }
    }
    return site;
}

/// The same survey against the map with another georeference.
Site with(const Site &old, const Georeference &georeference)
{
    DocumentSet documents = old.project.documents;
    authoring::apply(authoring::setGeoreference(old.project, georeference), documents);
    Site site(documents.find(old.project.roadFile)->text());
    site.survey = old.survey;
    return site;
}

} // namespace

class AlignmentTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eastComesFirstWhateverTheSystemsOrder()
    {
        // On its central meridian, TM35FIN has its false easting, and 0.9996 of the meridian's arc.
        for (const char *system : {"EPSG:3067", "3067", "EPSG:3903", "EPSG:3067+3900", "+init=epsg:3067",
                                   "+proj=utm +zone=35 +ellps=GRS80"}) {
            const Vec2 projected = geo::System(system).fromGeodetic({27, 60}).value();
            COMPARE_NEAR(projected.x, 500'000, 0.001);
            COMPARE_NEAR(projected.y, 0.9996 * 6'654'072.819, 0.002);
        }
        for (const char *nonsense : {"", "foo", "EPSG:1", "EPSG:5773", "+proj=nothing"})
            QVERIFY2(!geo::System(nonsense), nonsense);
    }

    void conversionsAgreeWithIndependentOnes()
    {
        const Path file = corpus("alignment/geodetic.csv");
        if (file.empty())
            QSKIP("TWINLANE_CORPUS is not set.");
        const CsvTable table(readFile(file), file, {{"easting"}, {"northing"}, {"x"}, {"y"}, {"id"}});
        const Frames frames = framesOf(loadProject(corpus("alignment/site.xodr")));
        for (std::size_t i = 0; i < table.rowCount() && table.text(i, 4).starts_with("rov"); ++i) {
            const Vec2 place = frames.toMap("EPSG:3067", {table.number(i, 0), table.number(i, 1)}).value();
            COMPARE_NEAR((place - Vec2{table.number(i, 2), table.number(i, 3)}).length(), 0, 0.0003);
        }
    }

    void theRegisterSuggestsASystemThatLandsOnThePlace()
    {
        const Vec2 place{23.8, 61.5};
        for (const char *system : {"EPSG:3067", "EPSG:3878", "EPSG:2393"}) {
            const Vec2 coordinates = geo::System(system).fromGeodetic(place).value();
            const geo::System guess(geo::guessSystem({coordinates.y, coordinates.x}, place, 2000));
            COMPARE_NEAR((guess.fromGeodetic(place).value() - coordinates).length(), 0, 1);
        }
        QCOMPARE(geo::guessSystem({123, 456}, place, 2000), "");
    }

    void theHeadersOffsetIsHonoured()
    {
        const Site site(siteText(
            R"(<geoReference>EPSG:3067</geoReference><offset x="330000" y="6820000" z="7" hdg="1.5707963267949"/>)"));
        COMPARE_NEAR((site.frames.toMap("EPSG:3067", {330'000, 6'820'010}).value() - Vec2{10, 0}).length(), 0,
                     1e-4);
        QCOMPARE(site.frames.heightsAt({"EPSG:3067"}, {}, {}).shift, -7.0);
    }

    void heightsAreConvertedOrTheLackOfAGridIsSaid()
    {
        const Site egm(siteText("<geoReference>" + std::string(siteSystem)
                                + " +geoidgrids=egm96_15.gtx</geoReference>"));
        const Frames::Heights fromEllipsoid = egm.frames.heightsAt({"EPSG:4979"}, {}, {});
        QVERIFY(!fromEllipsoid.doubt && fromEllipsoid.shift < -17 && fromEllipsoid.shift > -21);
        QCOMPARE(Site().frames.heightsAt({"EPSG:3903"}, {}, {}).doubt.value().code(), "twin.heights-unnamed");
        QVERIFY(!Site(siteText("<geoReference>EPSG:3903</geoReference>"))
                     .frames.heightsAt({"EPSG:3067+3900"}, {}, {})
                     .doubt);

        const Site gridless(
            siteText("<geoReference>" + std::string(siteSystem) + " +geoidgrids=absent.gtx</geoReference>"));
        QCOMPARE(gridless.frames.heightsAt({"EPSG:3903"}, {}, {}).doubt.value().code(), "twin.no-geoid");
        const Frames::Heights typed = gridless.frames.heightsAt({"EPSG:3903", 0.35}, {}, {});
        QVERIFY(!typed.doubt && typed.shift == 0.35);
    }

    void theFitFindsTheMotionAndTheBlunders()
    {
        QVERIFY(rc::check([](std::uint64_t seed, bool scales) {
            Random random(seed, 0);
            const Similarity truth{random.between(-3, 3),
                                   scales ? random.between(0.9, 1.1) : 1.0,
                                   {random.between(-50, 50), 4e6}};
            std::vector<Pair> pairs(10 + random.below(80U));
            std::vector<bool> isBlunder(pairs.size());
            for (std::size_t i = 0; i < pairs.size(); ++i) {
                const Vec2 mark{random.between(5e5, 5e5 + 300), random.between(0, 300)};
                isBlunder[i] = i < pairs.size() / 3 && random.chance(0.7);
                pairs[i] = {mark, truth(mark) + noise(random, 0.015)
                                      + direction(random.between(0, 7))
                                            * (isBlunder[i] ? random.between(1, 90) : 0.0)};
            }
            const Fit fit = fitRobustly(pairs, scales ? FitKind::Similarity : FitKind::Rigid, 0.1);
            RC_ASSERT(fit.isOutlier == isBlunder);
            RC_ASSERT((fit.motion(fit.middle) - truth(fit.middle)).length() < 0.03 && fit.rms < 0.04);

            std::vector<Pair> others;
            for (std::size_t i = 0; i + 1 < pairs.size(); ++i)
                others.insert(others.end(), isBlunder[i] ? 0 : 1, pairs[i]);
            const Fit without = fitRobustly(others, scales ? FitKind::Similarity : FitKind::Rigid, infinity);
            RC_ASSERT(std::abs((pairs.back().surveyed - without.motion(pairs.back().mark)).length()
                               - fit.leftOut.back())
                      < 1e-6);
        }));
    }

    void theEllipseHoldsThePointAsOftenAsItClaims()
    {
        Random random(3, 0);
        int inside = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            std::vector<Range> ranges;
            for (const double heading : {0.2, 0.9, 3.4, 3.9})
                ranges.push_back({direction(heading) * 20, 20 + noise(random, 0.02).x});
            const Fix fix = trilaterate(ranges, {3, -2}, 0.02);
            const Vec2 error = fix.place.rotated(-fix.heading);
            inside += std::hypot(error.x / fix.major, error.y / fix.minor) <= 1 && !fix.isWeak ? 1 : 0;
        }
        QVERIFY2(inside > 940 && inside < 990, qPrintable(QString::number(inside)));
    }

    void landmarksOnALineOrInOneDirectionAreWeak()
    {
        for (const std::vector<Vec2> &landmarks :
             {std::vector<Vec2>{{-10, 8}, {0, 8}, {12, 8}}, {{50, 0}, {60, 3}, {55, -2}}}) {
            Site site;
            site.addPoint("P", {});
            for (const Vec2 landmark : landmarks) {
                site.addMark('L' + std::to_string(site.survey.marks.size()), landmark);
                site.survey.tapes.push_back({"P", site.survey.marks.back().id, landmark.length()});
            }
            QCOMPARE(site.codes(), "verdict.tapes-pass twin.weak-layout");
        }
    }

    void marksTellADisplacedMapFromABadPoint()
    {
        QCOMPARE(markedSite([](Vec2 place) { return place; }).codes(), "verdict.marks-pass");
        QCOMPARE(markedSite([](Vec2 place) { return place + Vec2{1, 0}; }).codes(), "verdict.shifted");
        QCOMPARE(markedSite([](Vec2 place) { return place.rotated(0.01); }).codes(),
                 "verdict.shifted-turned");
        QVERIFY(markedSite([](Vec2 place) { return place * 1.01; }).codes().ends_with("verdict.needs-scale"));
        QVERIFY(markedSite([](Vec2 place) { return place + direction(place.x); })
                    .codes()
                    .ends_with("verdict.scatter"));
        Site site = markedSite([](Vec2 place) { return place == stations[2] ? place + Vec2{0, 2} : place; });
        QCOMPARE(site.codes(), "verdict.marks-pass verdict.blunder");
        QCOMPARE(site.analyse().verdict.outcome, twin::Outcome::SingleFaults);
        site.survey.marks.resize(3);
        QCOMPARE(site.analyse().verdict.outcome, twin::Outcome::Undecided);
        site.survey.marks.erase(site.survey.marks.begin());
        QCOMPARE(site.codes(), "verdict.few-marks twin.too-few");
    }

    void distancesTellWhoseFaultItIs()
    {
        QCOMPARE(tapedSite().codes(), "verdict.tapes-pass");
        Site shifted = tapedSite();
        std::ranges::for_each(shifted.survey.marks, [](Mark &mark) { mark.at.x += 2; });
        QVERIFY(shifted.codes().ends_with(" verdict.shifted"));
        shifted.survey.tapes.resize(3);
        QVERIFY(shifted.codes().ends_with(" verdict.point-or-map"));

        Site point = tapedSite();
        point.survey.sets[0].points[1].at.x += 2;
        QVERIFY(point.codes().ends_with(" verdict.point"));

        Site one = tapedSite();
        const Vec2 truth = one.survey.marks[0].at;
        one.survey.marks[0].at.x += 5;
        QCOMPARE(one.codes(), "verdict.worst-long verdict.landmark-or-reading");
        one.survey.tapes.push_back({"P1", "L00", (truth - stations[2]).length()});
        QCOMPARE(one.codes(), "verdict.worst-long verdict.landmark");
        one.survey.marks[0].at = truth;
        one.survey.tapes[0].length += 5;
        one.survey.tapes.push_back({"P2", "L00", (truth - stations[4]).length()});
        QCOMPARE(one.codes(), "verdict.worst-short verdict.reading");

        Site mess = tapedSite();
        mess.survey.tapes[0].length += 3;
        mess.survey.tapes[1].length += 2;
        QCOMPARE(mess.codes(), "verdict.worst-short verdict.inconsistent");
    }

    void distancesConfirmOnlyWhatTheirDirectionsCan()
    {
        Site street;
        street.addPoint("P", {25, 0});
        street.addPoint("Q", {35, 0});
        for (const auto &[id, place] : {std::pair("A", Vec2{-20, 0}), {"B", {80, 0}}, {"C", {30, -30}}}) {
            street.addMark(id, place + Vec2{0, place.y < 0 ? 1.0 : 0.0});
            street.survey.tapes.push_back({"P", id, (place - Vec2{25, 0}).length()});
            street.survey.tapes.push_back({"Q", id, (place - Vec2{35, 0}).length()});
        }
        QCOMPARE(street.codes(), "verdict.worst-short verdict.unconfirmed verdict.unconfirmed");

        Site stretched = tapedSite();
        std::ranges::for_each(stretched.survey.tapes, [](Tape &tape) { tape.length *= 1.02; });
        QCOMPARE(stretched.codes(), "verdict.worst-short verdict.tape-scale");
    }

    void aMarkWithoutAHeightTakesItsPoints()
    {
        Site site;
        site.addPoint("P", {10, 0}, 100);
        site.survey.marks = {{"P", {10, 0}}, {"Sill", {14, 0}, 103}};
        site.survey.tapes = {{"P", "Sill", 5}};
        COMPARE_NEAR(site.analyse().tapes[0].error().value(), 0, 1e-9);
    }

    void aPassSaysWhatWasNotChecked()
    {
        Site site;
        site.addPoint("On", {10, 0}, 100);
        site.addPoint("Off", {10, 90}, 20);
        QVERIFY(
            reportText(site.analyse())
                .ends_with(
                    "road: 1, such as Off.\n- Positions were not checked; that needs marks or distances.\n"));
    }

    void pointsThatAreOffAlikeAreNoBlunders()
    {
        Site site = markedSite([](Vec2 place) { return place; });
        for (const Vec2 place : {Vec2{0, 50}, {20, 70}, {-10, 80}, {15, 95}}) {
            site.addPoint(std::to_string(place.y), place);
            site.addMark(std::to_string(place.y), place + Vec2{2, 0});
        }
        QCOMPARE(site.codes(), "verdict.marks-pass verdict.part");
    }

    void aScaledSystemKeepsItsDatumAndHeights()
    {
        for (const char *definition : {"EPSG:2393", "EPSG:32635+5773",
                                       "+proj=utm +zone=35 +ellps=intl +towgs84=-90,-100,-120 +units=m"}) {
            const geo::System scaled(geo::withUnitScaled(definition, 2));
            COMPARE_NEAR((scaled.fromGeodetic({26, 62}).value() * 2
                          - geo::System(definition).fromGeodetic({26, 62}).value())
                             .length(),
                         0, 0.001);
            QCOMPARE(scaled.heightName(), geo::System(definition).heightName());
        }
    }

    void heightsTellALiftedMapFromABump()
    {
        const auto codesFor = [](const std::vector<double> &heights) {
            Site site;
            for (std::size_t i = 0; i < heights.size(); ++i)
                site.addPoint('P' + std::to_string(i), {20.0 + 30.0 * static_cast<double>(i), 2}, heights[i]);
            site.addPoint("Off the road", {50, 30}, 130);
            return site.codes();
        };
        QCOMPARE(codesFor({100.02, 99.95, 100}), "verdict.heights-pass");
        QCOMPARE(codesFor({100.02, 100.8, 100}), "verdict.above");
        QCOMPARE(codesFor({99.5, 99.52, 99.47}), "verdict.map-high");
        QCOMPARE(codesFor({100.8}), "verdict.above-alone");
        QCOMPARE(codesFor({100, 100, 101, 102, 103}),
                 "verdict.above-alone verdict.above-alone verdict.above-alone");
        QCOMPARE(codesFor({}), "");
    }

    void badDataIsNamedWithItsRow()
    {
        const auto faultOf = [](const std::function<void(Site &)> &spoil) {
            Site site = markedSite([](Vec2 place) { return place; });
            spoil(site);
            const Problem problem = site.analyse().problems.list().at(0);
            return std::string(problem.code()) + ':' + std::to_string(problem.where.line);
        };
        QCOMPARE(faultOf([](Site &site) {
                     std::swap(site.survey.sets[0].points[2].at.x, site.survey.sets[0].points[2].at.y);
                 }),
                 "twin.swapped:4");
        QCOMPARE(faultOf([](Site &site) { site.survey.sets[0].datum.system = "EPSG:25834"; }), "twin.far:2");
        QCOMPARE(faultOf([](Site &site) { site.survey.sets[0].datum.system = "EPSG:4326"; }),
                 "twin.out-of-range:2");
        QCOMPARE(faultOf([](Site &site) { site.addPoint("C1", {}); }), "twin.duplicate-id:8");
        QCOMPARE(faultOf([](Site &site) { site.survey.tapes = {{"C1", "Gate", 3, {{"tape.csv", 5}}}}; }),
                 "twin.unknown-landmark:5");
        QCOMPARE(faultOf([](Site &site) {
                     std::ranges::for_each(site.survey.marks,
                                           [](Mark &mark) { std::swap(mark.at.x, mark.at.y); });
                 }),
                 "twin.mirrored:0");
        Site line;
        for (const double x : {0.0, 40.0, 90.0}) {
            line.addPoint(std::to_string(x), {x, 0});
            line.addMark(std::to_string(x), {x, 0});
        }
        QCOMPARE(line.codes(), "verdict.marks-pass twin.collinear");
    }

    void applyingTheFitPutsTheMarksOnTheirPoints()
    {
        for (const FitKind kind : {FitKind::Rigid, FitKind::Similarity}) {
            for (
                const std::string &text :
                {siteText(),
                 siteText(
                     R"(<geoReference>EPSG:3067</geoReference><offset x="330000" y="6820000" z="0" hdg="0.4"/>)")}) {
                Site site = markedSite(
                    [=](Vec2 place) {
                        return place.rotated(0.02) * (kind == FitKind::Rigid ? 1.0 : 1.003) + Vec2{3, -2};
                    },
                    text);
                site.survey.criteria.fit = kind;
                COMPARE_NEAR(with(site, corrected(site.survey, site.analyse(), site.frames))
                                 .analyse()
                                 .fit.value()
                                 .maxBefore,
                             0, 0.0005);
            }
        }
    }

    void aMapWithoutAGeoreferenceGetsOneFromThePoints()
    {
        Site bare(siteText(""));
        bare.survey = markedSite([](Vec2 place) { return place.rotated(1) + Vec2{30, 0}; }).survey;
        QCOMPARE(bare.codes(), "twin.no-georeference");
        const auto [byMarks, anchoring] = georeferenceFrom(bare.survey, *bare.project.network);
        QCOMPARE(anchoring, Anchoring::Marks);
        COMPARE_NEAR(with(bare, byMarks).analyse().fit.value().maxBefore, 0, 0.0005);

        bare.survey.marks.clear();
        QVERIFY(with(bare, georeferenceFrom(bare.survey, *bare.project.network).first)
                    .analyse()
                    .problems.list()
                    .empty());
        const Site projected(siteText(R"(<offset x="329700" y="6822700" z="0" hdg="0"/>)"));
        QCOMPARE(georeferenceFrom(bare.survey, *projected.project.network).first.system, "EPSG:3067");
    }

    void reportsKeepUsersTextAsText()
    {
        Site site = markedSite([](Vec2 place) { return place; });
        site.addPoint("=<script>&\"", {30, 1}, 103);
        const std::string html = reportHtml(site.survey, site.analyse(), *site.project.network, site.frames);
        QVERIFY(html.find("<script") == std::string::npos
                && html.find("=&lt;script&gt;&amp;&quot;") != std::string::npos);
        QVERIFY(html.find("<svg") != std::string::npos && html.find("http") == std::string::npos);
        QVERIFY(
            reportCsv(site.analyse())
                .find("height,\"'=<script>&\"\"\",,30.0000,1.0000,103.0000,100.0000,3.0000,,,0.1000,fail\n")
            != std::string::npos);
    }
};

static const bool isRegistered = registered<AlignmentTest>();

} // namespace twinlane::test

#include "AlignmentTest.moc"
