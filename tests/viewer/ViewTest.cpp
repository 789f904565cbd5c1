#include "core/import/Import.h"
#include "tests/editor/User.h"
#include "tests/support/Suite.h"
#include "viewer/scene/Sightlines.h"
#include "viewer/scene/TagLayout.h"
#include "viewer/scenery/StreetColors.h"
#include "viewer/timeline/Timeline.h"

namespace twinlane::test {

namespace {

bool isLike(QRgb a, QRgb b)
{
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) < 16;
}

double shareOf(const QImage &picture, QRgb color)
{
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            count += isLike(picture.pixel(x, y), color) ? 1 : 0;
    }
    return static_cast<double>(count) / (picture.width() * picture.height());
}

} // namespace

class ViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theTransportKeysMoveThePlayhead()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        for (const auto &[key, seconds] : {std::pair{Qt::Key_Period, 3.82},
                                           {Qt::Key_Period, 6.82},
                                           {Qt::Key_Comma, 3.82},
                                           {Qt::Key_End, 18.0},
                                           {Qt::Key_Right, 18.0},
                                           {Qt::Key_Home, 0.0},
                                           {Qt::Key_Left, 0.0}}) {
            user.press(key);
            QCOMPARE(user.seconds(), seconds);
        }
        for (int i = 0; i < 10; ++i)
            user.press(Qt::Key_Down);
        QCOMPARE(user.playback().pace(), 0.1);
        for (int i = 0; i < 10; ++i)
            user.press(Qt::Key_Up);
        user.press(Qt::Key_Space);
        QTRY_VERIFY(!user.playback().isPlaying());
        QCOMPARE(user.seconds(), 18.0);
    }

    void zoomingKeepsWhatIsUnderThePointer()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        auto *timeline = user.widget<Timeline>();
        const TimeAxis before = timeline->axis();
        User::wheel(timeline->viewport(), {900, 40}, 5, Qt::ControlModifier);
        QVERIFY(timeline->axis().span < before.span / 2);
        COMPARE_NEAR(toSeconds(timeline->axis().timeAt(900)), toSeconds(before.timeAt(900)), 0.01);

        const QPoint spot = user.pixelOf("1", 4, 70);
        const double span = user.viewport().camera().span;
        User::wheel(&user.viewport(), spot, 3);
        QVERIFY(user.viewport().camera().span < span * 0.7);
        QVERIFY((user.pixelOf("1", 4, 70) - spot).manhattanLength() <= 2);
    }

    void theThreeCameras()
    {
        User user(example("crossing/crossing.xosc"));
        QVERIFY(user.settle());
        const Camera &camera = user.viewport().camera();
        const double yaw = camera.yaw;
        User::drag(&user.viewport(), {300, 300}, {400, 300}, Qt::RightButton);
        QVERIFY(camera.yaw < yaw - 0.3);

        user.clickButton("Plan");
        QCOMPARE(camera.pitch, pi / 2);
        const QPoint before = user.pixelOf("Ego");
        User::drag(&user.viewport(), {300, 300}, {340, 280}, Qt::MiddleButton);
        QVERIFY((user.pixelOf("Ego") - before - QPoint(40, -20)).manhattanLength() <= 2);

        user.clickRow("Outline", "Van");
        user.press(Qt::Key_3);
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        COMPARE_NEAR(camera.yaw, pi, 1e-9);
        QVERIFY((camera.target - user.sampleOf("Van", 1).pose.position).length() < 4);
    }

    void pathsShowOnlyTheFuture()
    {
        User user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        user.press(Qt::Key_2);
        const QImage picture = user.viewport().grabFramebuffer();
        const double s = user.sampleOf("Ego", 1).place.s;
        QVERIFY(qBlue(picture.pixel(user.pixelOf("1", -4, s + 10))) > 150);
        QVERIFY(isLike(picture.pixel(user.pixelOf("1", -4, s - 8)), street::asphalt));
    }

    void labelsTouchTheirAgentsAndCoverNone()
    {
        std::vector<Figure> figures;
        for (const Vec3 place : {Vec3{0, 0, 0}, Vec3{1, 4, 0}, Vec3{6, 1, 0}}) {
            Figure &figure = figures.emplace_back();
            figure.body.box = {.center = {0, 0, 0.75}, .length = 4.5, .width = 1.8, .height = 1.5};
            figure.pose.position = place;
            figure.label = QString("Car %1").arg(figures.size());
        }
        for (const double pitch : {0.6, pi / 2}) {
            for (const double yaw : {0.0, 1.0, pi / 2}) {
                const Camera camera{.yaw = yaw, .pitch = pitch, .span = 40};
                const std::vector<Tag> tags = tagsOf(camera, figures, {});
                QCOMPARE(tags.size(), figures.size());
                for (std::size_t i = 0; i < tags.size(); ++i) {
                    const QRectF label = areaOf(tags[i]);
                    QCOMPARE(tags[i].text, figures[i].label);
                    QVERIFY(label.adjusted(-6, -6, 6, 6).intersects(areaOf(camera, figures[i]).value()));
                    for (const Figure &figure : figures)
                        QVERIFY(!label.adjusted(4, 4, -4, -4).intersects(areaOf(camera, figure).value()));
                }
            }
        }
    }

    void framingLooksOverBuildings()
    {
        DocumentSet documents;
        documents.put({import::generateGrid({.columns = 3, .rows = 3}).text, "city.xodr"});
        const Project city = loadProject("city.xodr", documents);
        int hiddenAtFirst = 0;
        for (std::size_t road = 0; road < city.network->roads().size(); ++road) {
            const Bounds area = city.network->index().bounds(RoadId(road));
            const std::vector places{area.center()};
            const std::vector corners{places[0] - Vec3{20, 20, 0}, places[0] + Vec3{20, 20, 0}};
            CameraRig rig;
            rig.frame(corners);
            const bool wasHidden = hiddenAmong(*city.network, rig.camera(), places) > 0;
            hiddenAtFirst += wasHidden ? 1 : 0;
            frameInSight(rig, *city.network, corners, places);
            QCOMPARE(hiddenAmong(*city.network, rig.camera(), places), 0U);
            QCOMPARE(rig.camera().pitch > Camera().pitch, wasHidden);
        }
        QVERIFY(hiddenAtFirst > 0);
    }

    void townsLookLikeStreets_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("our street") << example("crossing/street.xodr").c_str();
        QTest::newRow("Town03") << corpus("roads/carla/Town03.xodr").c_str();
        QTest::newRow("multi_intersections") << corpus("roads/esmini/multi_intersections.xodr").c_str();
    }

    void townsLookLikeStreets()
    {
        QFETCH(const QString, file);
        if (file.isEmpty())
            QSKIP("TWINLANE_CORPUS is not set.");
        User user(file.toStdString());
        QVERIFY(user.settle());
        const auto isStreet = [](const Road &road) {
            const auto isSidewalk = [](const Lane &lane) { return lane.type == LaneType::Sidewalk; };
            const LaneSection &section = road.sectionAt(20);
            return road.length > 60 && !section.right.empty() && section.right[0].carriesCars()
                   && std::ranges::any_of(section.right, isSidewalk);
        };
        const Road &street = *std::ranges::find_if(user.session().project().network->roads(), isStreet);

        user.press(Qt::Key_2);
        User::wheel(&user.viewport(), user.pixelOf(street.id, -1, 20), 8);
        const QImage above = user.viewport().grabFramebuffer();
        QVERIFY(isLike(above.pixel(user.pixelOf(street.id, -1, 20)), street::asphalt));
        QVERIFY(shareOf(above, street::sidewalk) > 0.005);

        user.willChooseFromMenu("Driver's Seat");
        User::click(&user.viewport(), user.pixelOf(street.id, -1, 20), {}, Qt::RightButton);
        COMPARE_NEAR(user.viewport().camera().pose().position.z - street.elevation.value(20), 1.4, 0.1);
        const QImage ahead = user.viewport().grabFramebuffer();
        const QRgb sky = ahead.pixel(ahead.width() / 2, 10);
        QVERIFY(qBlue(sky) > qRed(sky) + 30);
        QVERIFY(shareOf(ahead, street::asphalt) > 0.15);
        QVERIFY(shareOf(ahead, street::sidewalk) > 0.002);
        QVERIFY(shareOf(ahead, street::marking().color)
                    + shareOf(ahead, street::marking(MarkColor::Yellow).color)
                > 0.0002);
    }
};

static const bool isRegistered = registered<ViewTest>();

} // namespace twinlane::test

#include "ViewTest.moc"
