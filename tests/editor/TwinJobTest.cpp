#include "editor/twin/TwinWorkspace.h"
#include "tests/editor/Author.h"
#include "tests/editor/Surveyor.h"
#include "tests/support/Sites.h"
#include "tests/support/Suite.h"
#include "viewer/plots/ResidualPlot.h"

#include <QClipboard>
#include <QHeaderView>
#include <QImageWriter>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QQuickItem>
#include <QSlider>
#include <QToolButton>

namespace twinlane::test {

namespace {

constexpr double ground = 100.0;

const twin::Analysis &analysisOf(User &user)
{
    return user.window.twin().model().analysis();
}

QString verdictOf(User &user)
{
    QStringList sentences;
    for (const QListWidgetItem *item : user.widget<QListWidget>("Verdict")->findItems({}, Qt::MatchContains))
        sentences.append(item->text());
    return sentences.join('\n');
}

/// As the scene would label it now.
QStringList labelsOf(User &user)
{
    QStringList labels;
    for (const QQuickItem *tag : user.viewport().rootObject()->childItems().front()->childItems())
        labels.append(tag->property("label").toString());
    return labels;
}

bool importFile(User &user, const Path &file)
{
    user.willChooseFile(file);
    user.willAnswer("Import");
    user.press(Qt::Key_I, Qt::ControlModifier);
    return user.settle();
}

void paste(User &user, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    user.press(Qt::Key_V, Qt::ControlModifier);
}

/// The Twin workspace on the site's road, seen from above.
bool openSite(User &user, const Scratch &scratch, const std::string &text = siteText())
{
    writeFile(scratch / "site.xodr", text);
    user.willChooseFile(scratch / "site.xodr");
    user.press(Qt::Key_O, Qt::ControlModifier);
    const bool isOpen = user.settle();
    user.press(Qt::Key_4, Qt::ControlModifier);
    user.press(Qt::Key_2);
    user.press(Qt::Key_F, Qt::ShiftModifier);
    return isOpen;
}

void clickOn(User &user, Vec2 place)
{
    User::click(&user.viewport(), pixelAt(user, place, ground));
}

void typeInto(User &user, const QString &table, int row, int column, const QString &text)
{
    auto *view = user.widget<QTableView>(table);
    const QPoint cell = view->visualRect(view->model()->index(row, column)).center();
    User::click(view->viewport(), cell);
    for (const QChar letter : text)
        QTest::keyClick(user.window.windowHandle(), letter.toLatin1());
    user.press(Qt::Key_Return);
    QCoreApplication::processEvents();
}

QString surveyRows(const std::vector<Vec2> &places)
{
    QString rows = "Name\tNorthing\tEasting\n";
    for (const Vec2 place : places) {
        const Vec2 at = Site().frames.fromMap("EPSG:3067", place).value();
        rows += QString("P%1\t%2\t%3\n").arg(rows.count('\n')).arg(at.y, 0, 'f', 3).arg(at.x, 0, 'f', 3);
    }
    return rows;
}

} // namespace

class TwinJobTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theSitesErrorsStandOutAndItsFitIsAppliedAndReported()
    {
        if (corpus("alignment").empty())
            QSKIP("TWINLANE_CORPUS is not set.");
        const Scratch scratch;
        const Path road = scratch.copyFolderOf(corpus("alignment/site.xodr"));
        User user(road);
        QVERIFY(user.settle());
        for (const char *name : {"survey.csv", "landmarks.csv", "tape.csv"})
            QVERIFY(importFile(user, road.parent_path() / name));
        QVERIFY(verdictOf(user).startsWith("P3 lies 78 cm above")
                && verdictOf(user).contains("\nP2 to L22 is 5.241 m longer"));
        QVERIFY2(labelsOf(user).contains("P3 height +78 cm")
                     && labelsOf(user).filter("P2–L22 +5.241 m").size() == 1,
                 qPrintable(labelsOf(user).join('|')));

        for (const char *name : {"control.csv", "control-marks.csv"})
            QVERIFY(importFile(user, road.parent_path() / name));
        QVERIFY(user.shows("out of place") && verdictOf(user).contains("C00 is a blunder")
                && verdictOf(user).contains("C06 is a blunder"));
        QCOMPARE(labelsOf(user).filter("blunder").size(), 2);

        const int steps = user.session().undoStack().count();
        user.willAnswer("Apply");
        user.clickButton("Apply the Fit");
        QVERIFY2(user.settle() && user.lastMessage.contains("P3"), qPrintable(user.lastMessage));
        QCOMPARE(user.session().undoStack().count(), steps + 1);
        COMPARE_NEAR(analysisOf(user).fit.value().rmsBefore, 0.0244, 0.001);
        user.willChooseFile(scratch / "report.html");
        user.clickButton("Report");
        QVERIFY(user.settle());
        QVERIFY(readFile(scratch / "report.html").find("C06 is a blunder") != std::string::npos);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.session().project().documents.find(road)->bytes(), readFile(road));
    }

    void theCampusOpensOnItsSurveyAndTheViewsShareOneSelection()
    {
        User user;
        user.clickButton("Made-up campus survey");
        QVERIFY(user.settle());
        QTRY_VERIFY(user.shows("out of place"));
        auto *plot = user.widget<ResidualPlot>();
        const twin::Tape tape = analysisOf(user).tapes.at(1).tape;
        User::click(plot, plot->pixelOf(QString::fromStdString(tape.from + "–" + tape.to)));
        auto *table = user.widget<QTableView>("Distances");
        QCOMPARE(table->selectionModel()->selectedRows(2).at(0).data().toString().toStdString(), tape.to);
        user.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QGuiApplication::clipboard()->text().contains(
            QString::fromStdString('\n' + tape.from + '\t' + tape.to + '\t')));

        User::click(table->horizontalHeader()->viewport(),
                    {table->horizontalHeader()->sectionViewportPosition(3) + 20, 8});
        for (int row = 1; row < table->model()->rowCount(); ++row)
            QVERIFY(table->model()->index(row - 1, 3).data().toDouble()
                    <= table->model()->index(row, 3).data().toDouble());
        const std::size_t tapes = analysisOf(user).tapes.size();
        user.press(Qt::Key_Delete);
        QCOMPARE(analysisOf(user).tapes.size(), tapes - 1);

        const int arrows = user.pixelsLike(survey::residualColor);
        QTest::keyClick(user.widget<QSlider>("Exaggeration"), Qt::Key_PageUp);
        QTest::keyClick(user.widget<QSlider>("Exaggeration"), Qt::Key_PageUp);
        QTRY_VERIFY(user.pixelsLike(survey::residualColor) > arrows);
    }

    void aSurveyIsPlacedTapedTypedAndDragged()
    {
        const Scratch scratch;
        User user;
        QVERIFY(openSite(user, scratch));
        user.press(Qt::Key_P, Qt::ShiftModifier);
        clickOn(user, {80, 2});
        QCOMPARE(analysisOf(user).points.at(0).grade, twin::Grade::Unchecked);
        typeInto(user, "Points", 0, 10, "100,25");
        typeInto(user, "Points", 0, 1, "nail");
        QCOMPARE(analysisOf(user).points.at(0).point.id, "nail");
        COMPARE_NEAR(analysisOf(user).points.at(0).heightError.value(), 0.25, 1e-4);

        user.clickButton("Tape");
        clickOn(user, {80, 2});
        user.will(Author::typing("3162 cm"));
        clickOn(user, {50.6, 12.4});
        QVERIFY(user.settle());
        QCOMPARE(analysisOf(user).marks.at(0).place, Vec3({50, 12, ground})); // The pole.
        COMPARE_NEAR(analysisOf(user).tapes.at(0).error().value(), 0, 0.3);

        user.press(Qt::Key_S);
        const int steps = user.session().undoStack().count();
        User::drag(&user.viewport(), pixelAt(user, {50, 12}, ground), pixelAt(user, {30, 12}, ground),
                   Qt::LeftButton, [&] {
                       QVERIFY(verdictOf(user).contains("longer in the map"));
                       COMPARE_NEAR(analysisOf(user).tapes.at(0).error().value(), 19.4, 0.6);
                   });
        QCOMPARE(user.session().undoStack().count(), steps + 1);
        COMPARE_NEAR(readSurvey(surveyElement(user.session().project())).marks.at(0).at.x, 30, 0.5);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(analysisOf(user).marks.at(0).place.x, 50.0);
    }

    void aLargeSurveyIsAnalysedInTheBackground()
    {
        const Scratch scratch;
        std::string marks;
        for (int i = 0; i < 4000; ++i)
            marks += "<Mark id='M" + std::to_string(i) + "' x='" + std::to_string(i % 200) + "' y='3'/>";
        writeFile(scratch / "site.xodr", siteText());
        writeFile(scratch / "site.twinlane", "<Twinlane version='1'><Road file='site.xodr'/><Survey><Marks>"
                                                 + marks + "</Marks></Survey></Twinlane>");
        User user(scratch / "site.twinlane");
        QVERIFY(user.settle());
        QTRY_COMPARE(analysisOf(user).marks.size(), 4000U);

        SurveyModel &model = user.window.twin().model();
        QVERIFY(model.add("Add", {.marks = {{"first", {1, 1}}}}));
        QVERIFY(model.add("Add", {.marks = {{"second", {2, 1}}}}));
        QVERIFY(model.isBusy() && !model.isCurrent());
        QCOMPARE(analysisOf(user).marks.size(), 4000U);
        QTRY_COMPARE(analysisOf(user).marks.size(), 4002U);
        user.session().undoStack().undo();
        QVERIFY(model.catchUp(user.window) && model.isCurrent());
        QCOMPARE(model.survey().marks.back().id, "first");
    }

    void pastedRowsAreCheckedAndMappedBeforeTheyComeIn()
    {
        const Scratch scratch;
        User user;
        QVERIFY(openSite(user, scratch));
        user.will([](QWidget *dialog) {
            const auto says = [dialog](const QString &text) {
                return std::ranges::any_of(dialog->findChildren<QLabel *>(),
                                           [&](const QLabel *label) { return label->text().contains(text); });
            };
            const bool explains = says("Line 2: The axes of P1 look swapped");
            for (QPushButton *button : dialog->findChildren<QPushButton *>()) {
                if (button->text().startsWith("Swap"))
                    User::click(button);
            }
            QTest::keyClick(dialog,
                            explains && says("Points to import: 2") ? Qt::Key_Return : Qt::Key_Escape);
        });
        paste(user, surveyRows({{20, 3}, {150, -3}}).replace("Northing\tEasting", "Easting\tNorthing"));
        QVERIFY(user.settle());
        QCOMPARE(analysisOf(user).points.size(), 2U);
        COMPARE_NEAR(analysisOf(user).points[1].place.value().x, 150, 0.002);

        user.willChooseFromMenu("TM35FIN");
        User::click(user.widget<QToolButton>("Coordinates of the pointer"));
        QVERIFY(user.settle());
        hoverAt(user, {20, 3});
        const bool showsGrid = user.shows("N 682");
        user.willChooseFromMenu("x and y");
        User::click(user.widget<QToolButton>("Coordinates of the pointer"));
        QVERIFY(user.settle() && showsGrid);
    }

    void aMapWithoutAGeoreferenceGetsOneByMarkingPoints()
    {
        const Scratch scratch;
        User user;
        QVERIFY(openSite(user, scratch, siteText("")));
        user.will([&user](QWidget *dialog) {
            user.will(Author::typing("etrs-tm35fin e,n"));
            user.willAnswer("Import");
            for (QPushButton *button : dialog->findChildren<QPushButton *>()) {
                if (button->text().startsWith("Search")) // Queued, so that the next answers get their turn.
                    QMetaObject::invokeMethod(button, &QPushButton::click, Qt::QueuedConnection);
            }
        });
        const std::vector<Vec2> corners{{0, 7}, {200, -7}, {50, 12}};
        paste(user, surveyRows(corners));
        QVERIFY(user.settle());
        QVERIFY(verdictOf(user).contains("no usable geoReference"));
        auto *table = user.widget<QTableView>("Points");
        User::click(table->viewport(), table->visualRect(table->model()->index(0, 0)).center());
        user.press(Qt::Key_M, Qt::ShiftModifier);
        for (const Vec2 corner : corners)
            clickOn(user, corner);
        user.clickButton("Georeference from the Points");
        QVERIFY(user.settle());
        COMPARE_NEAR(analysisOf(user).fit.value().maxBefore, 0, 0.002);
    }

    void aPhotoAndACloudLieUnderTheMap()
    {
        const Scratch scratch;
        User user;
        QVERIFY(openSite(user, scratch));
        QImage photo(200, 100, QImage::Format_RGB32);
        photo.fill(Qt::magenta);
        QVERIFY(photo.save((scratch / "air.png").c_str()));
        const Vec2 corner = Site().frames.fromMap("EPSG:3067", {20, 25}).value();
        writeFile(scratch / "air.pgw",
                  "0.5\n0\n0\n-0.5\n" + std::to_string(corner.x) + '\n' + std::to_string(corner.y) + '\n');
        std::vector<Vec3> points;
        points.reserve(10'000);
        for (int i = 0; i < 10'000; ++i)
            points.push_back(
                withZ(corner + Vec2{120 + std::fmod(i, 100) * 0.2, -std::floor(i / 100.0) * 0.1}, ground));
        writeFile(scratch / "scan.las", lasOf(points));
        for (const auto &[command, file] :
             {std::pair("Add an Orthophoto", "air.png"), {"Add a Point Cloud", "scan.las"}}) {
            user.willChooseFile(scratch / file);
            user.willAccept();
            user.find(command);
            QVERIFY(user.settle());
        }
        QTRY_VERIFY_WITH_TIMEOUT(user.pixelsLike(0xff0000) > 500 && user.pixelsLike(0xff00ff) > 5000, 60'000);
        const QImage view = user.viewport().grabFramebuffer();
        QCOMPARE(view.pixel(pixelAt(user, {70, 15}, ground)), 0xffff00ffU);
        QVERIFY(view.pixel(pixelAt(user, {70, 2}, ground)) != 0xffff00ffU
                && view.pixel(pixelAt(user, {10, 15}, ground)) != 0xffff00ffU);
    }

    void aLargeAerialTiffIsShownWithoutItsInfraredBand()
    {
        const Scratch scratch;
        User user;
        QVERIFY(openSite(user, scratch));
        QImage photo(8400, 4200, QImage::Format_ARGB32);
        photo.fill(0x50ff00ffU);
        QImageWriter writer((scratch / "air.tif").c_str());
        writer.setCompression(1);
        QVERIFY(writer.write(photo));
        const Vec2 corner = Site().frames.fromMap("EPSG:3067", {20, 25}).value();
        writeFile(scratch / "air.tfw", "0.012\n0\n0\n-0.012\n" + std::to_string(corner.x) + '\n'
                                           + std::to_string(corner.y) + '\n');
        user.willChooseFile(scratch / "air.tif");
        user.willAccept();
        user.find("Add an Orthophoto");
        QVERIFY(user.settle());
        QTRY_COMPARE_WITH_TIMEOUT(user.viewport().grabFramebuffer().pixel(pixelAt(user, {70, 15}, ground)),
                                  0xffff00ffU, 60'000);
    }
};

static const bool isRegistered = registered<TwinJobTest>();

} // namespace twinlane::test

#include "TwinJobTest.moc"
