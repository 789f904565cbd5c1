#include "editor/source/SourcePane.h"

#include "tests/editor/Author.h"
#include "tests/support/Stories.h"
#include "tests/support/Suite.h"

#include <QTextBlock>

namespace twinlane::test {

namespace {

/// Clicks just before the first place where the pane shows this text.
void clickAt(SourceEdit *source, const QString &text)
{
    QTextCursor cursor(source->document());
    cursor.setPosition(static_cast<int>(source->text().indexOf(text)));
    source->setTextCursor(cursor); // Only to scroll there.
    source->centerCursor();
    User::click(source->viewport(), source->cursorRect(cursor).center());
}

QString shadedIn(const SourceEdit *source)
{
    return source->extraSelections().value(0).cursor.selectedText();
}

} // namespace

class SourcePaneTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itFollowsTheSelectionAndLeadsIt()
    {
        Author user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        user.press(Qt::Key_U, Qt::ControlModifier);
        auto *source = user.widget<SourceEdit>();
        QCOMPARE(source->text().toStdString(), user.text());
        QVERIFY(source->document()->findBlockByNumber(2).layout()->formats().size() > 3);
        user.select("Brake");
        QVERIFY(shadedIn(source).startsWith("<Action name=\"Brake\">")
                && shadedIn(source).endsWith("</Action>"));
        QVERIFY(source->viewport()->rect().contains(source->cursorRect().center()));
        clickAt(source, "length=\"9\"");
        QCOMPARE(user.selectedName(), "Truck");
        user.enter("Length", "11");
        QVERIFY(shadedIn(source).contains("length=\"11\""));
        user.select("motorway.xodr");
        QVERIFY(source->text().contains("<OpenDRIVE"));
    }

    void typingEditsTheProjectInOneHistoryAndKeepsLineEnds()
    {
        const Scratch scratch;
        const Path file = scratch.copyFolderOf(example("cut-in/cut-in.xosc"));
        const std::string original = QString::fromStdString(readFile(file))
                                         .replace("\n", "\r\n")
                                         .replace("A faster car", "Größe 🚗")
                                         .toStdString();
        writeFile(file, original);
        Author user(file);
        QVERIFY(user.settle());
        user.enter("CutInGap", "9");
        user.press(Qt::Key_U, Qt::ControlModifier);
        auto *source = user.widget<SourceEdit>();
        clickAt(source, "60\" offset");
        QTest::keyClicks(source, "1");
        QTRY_COMPARE(user.element("LanePosition").value("s"), "160");
        user.press(Qt::Key_End);
        user.press(Qt::Key_Return);
        QTest::keyClicks(source, "<!-- here -->");
        user.press(Qt::Key_S, Qt::ControlModifier); // At once, without a pause.
        QCOMPARE(readFile(file),
                 replaced(replaced(original, "value=\"8\"", "value=\"9\""), "s=\"60\" offset=\"0\"/>",
                          "s=\"160\" offset=\"0\"/>\r\n                <!-- here -->"));
        QVERIFY(user.settle());
        QCOMPARE(user.sampleOf("Ego", 0).place.s, 160.0);
        for (int step = 0; step < 3; ++step)
            user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.text(), original);
        QVERIFY(source->text().contains("s=\"60\""));
        user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(source->text().contains("value=\"9\""));
    }

    void textThatDoesNotParseIsMarkedAndStaysOutOfTheProject()
    {
        Author user(example("cut-in/cut-in.xosc"));
        QVERIFY(user.settle());
        const std::string original = user.text();
        user.press(Qt::Key_U, Qt::ControlModifier);
        auto *source = user.widget<SourceEdit>();
        clickAt(source, "<CatalogLocations/>");
        QTest::keyClicks(source, "<!-- unfinished");
        QTRY_VERIFY(user.shows("Not applied"));
        QCOMPARE(source->markedLine(), 10);
        QCOMPARE(user.text(), original);

        // The draft outlives another edit, and counts once it is whole.
        user.select("Truck");
        user.enter("Length", "11");
        QVERIFY(source->text().contains("<!-- unfinished") && source->text().contains("length=\"11\""));
        clickAt(source, "<CatalogLocations/>");
        QTest::keyClicks(source, " -->");
        QTRY_VERIFY(!user.shows("Not applied"));
        QCOMPARE(user.text(), replaced(replaced(original, "length=\"9\"", "length=\"11\""), "<CatalogL",
                                       "<!-- unfinished --><CatalogL"));

        const std::string whole = user.text();
        for (const char *place : {"motorway.xodr", "UTF-8"}) { // Both leave it well-formed.
            clickAt(source, place);
            QTest::keyClicks(source, "x");
            QTRY_VERIFY(user.shows("Not applied"));
            user.clickButton("Discard");
            QCOMPARE(source->text().toStdString(), whole);
            QCOMPARE(user.text(), whole);
        }
    }

    void aLargeRoadIsReadInTheBackgroundWhileTypingGoesOn()
    {
        const Scratch scratch;
        const std::string padding = "<!--" + std::string(1'000'000, ' ') + "-->";
        writeFile(scratch / "road.xodr", openDrive(Sample().roads));
        writeFile(scratch / "broken-road.xodr", "<OpenDRIVE>" + padding);
        writeFile(scratch / "large-road.xodr", openDrive(Sample().roads) + padding);
        writeFile(scratch / "cars.xosc", Sample().text());
        Author user(scratch / "cars.xosc");
        QVERIFY(user.settle());
        user.press(Qt::Key_U, Qt::ControlModifier);
        auto *source = user.widget<SourceEdit>();
        clickAt(source, "road.xodr");
        QTest::keyClicks(source, "broken-");
        QTRY_VERIFY(user.shows("Not applied"));
        user.clickButton("Discard");

        clickAt(source, "road.xodr");
        QTest::keyClicks(source, "large-");
        QTest::keyClick(source, Qt::Key_Control, Qt::ControlModifier); // That enters it without the pause.
        QCOMPARE(user.project().roadFile, scratch / "road.xodr");
        QTest::keyClick(source, Qt::Key_End);
        QTest::keyClicks(source, "<!-- later -->");
        QTRY_COMPARE(user.project().roadFile, scratch / "large-road.xodr");
        QVERIFY(user.text().find("<!-- later -->") != std::string::npos);
        QCOMPARE(source->text().toStdString(), user.text());
        QCOMPARE(user.session().undoStack().count(), 1);

        // Saving waits for the road.
        user.press(Qt::Key_Z, Qt::ControlModifier);
        clickAt(source, "road.xodr");
        QTest::keyClicks(source, "large-");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(readFile(scratch / "cars.xosc").find("large-road.xodr") != std::string::npos);

        // Nothing stays behind in a pane that is hidden meanwhile.
        user.press(Qt::Key_Z, Qt::ControlModifier);
        clickAt(source, "road.xodr");
        QTest::keyClicks(source, "large-");
        user.press(Qt::Key_U, Qt::ControlModifier);
        QTRY_COMPARE(user.project().roadFile, scratch / "large-road.xodr");
        QVERIFY(!user.window.findChild<SourcePane *>()->keepsDraft());
    }

    void ofALongFileOnlyAnElementIsShown()
    {
        const std::string filler = "<b>" + std::string(Excerpt::maxBytes - 10, 'x') + "</b>";
        const xml::Document document("<a>\r\n" + filler + "\r\n<c>é\r\n<d/></c></a>", "long.xml");
        QVERIFY(Excerpt(document, 0).text().isEmpty());
        const Excerpt excerpt(document, document.text().find("<d/>"));
        QCOMPARE(excerpt.text(), "<c>é\n<d/></c>");
        QCOMPARE(excerpt.firstLine(), 3);
        xml::Document edited = document;
        edited.apply({excerpt.spliceFor(TextChange::between(excerpt.text(), "<c>é\n<e/>\n</c>"))});
        QCOMPARE(edited.text(), replaced(document.text(), "<d/>", "<e/>\r\n"));
    }
};

static const bool isRegistered = registered<SourcePaneTest>();

} // namespace twinlane::test

#include "SourcePaneTest.moc"
