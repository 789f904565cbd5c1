#include "core/xml/Editing.h"
#include "core/xml/ElementPath.h"
#include "core/xml/TagScanner.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

#include <rapidcheck.h>

namespace twinlane::test {

namespace {

using namespace xml;

std::string dump(const Document &document)
{
    std::string text;
    for (const Element &element : document.root().descendants()) {
        text.append(element.name()).append(element.text());
        for (const std::size_t number : {element.begin(), element.contentBegin(), element.contentEnd(),
                                         element.end(), std::size_t(element.line())})
            text += ' ' + std::to_string(number);
        for (const auto &[name, value] : element.attributes())
            text.append(name).append(value);
    }
    return text;
}

Splice randomSplice(const Element &element)
{
    const auto value = *rc::gen::element<std::string>("", "ä & <b>", "two\nlines", "'\"");
    switch (*rc::gen::resize(100, rc::gen::inRange(0, 6))) {
    case 0:
        return setAttribute(element, "name", value);
    case 1:
        return removeAttribute(element, "value");
    case 2:
        return insertChild(element, nested({"New"}, {"Leaf", {{"k", value}}}), Schema({}));
    case 3:
        return replaceElement(element, {"Other"});
    case 4:
        return setText(element, value);
    default:
        return removeElement(element);
    }
}

} // namespace

class XmlTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatTinyxml2RejectsButXmlAllowsOpens()
    {
        const std::string text = "<!-- a > b --><?xml version='1.0'?>\r\n<!DOCTYPE a [<!ENTITY e "
                                 "\"]>\">]>\r\n<a k='x>y'><?pi <b/>?>\r\n<c><![CDATA[<d>]]></c></a>";
        const Document document(text, "f");
        QCOMPARE(document.bytes(), text);
        QCOMPARE(document.root().value("k"), "x>y");
        QCOMPARE(document.root().children().size(), 1U);
        QCOMPARE(document.root().child("c").text(), "<d>");
        QCOMPARE(document.root().child("c").line(), 4);
    }

    void malformedTextIsRefusedAtItsLine_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::newRow("file.empty") << QByteArray(" \n") << 1;
        QTest::newRow("xml.not-xml") << QByteArray("\n{\"json\": 1}") << 2;
        QTest::newRow("xml.truncated") << QByteArray("<a>\n<b x='1") << 2;
        QTest::newRow("xml.mismatched-tag") << QByteArray("<a>\n<b>\n</a>") << 3;
        QTest::newRow("xml.stray-end-tag") << QByteArray("<a/>\n</b><c/>") << 2;
        QTest::newRow("xml.second-root") << QByteArray("<a/>\n\n<c/>") << 3;
        QTest::newRow("xml.nul") << QByteArray("<abc/>\n\0<c/>", 12) << 2;
        QTest::newRow("xml.attribute") << QByteArray("<a>\n<b x='1' x='2'/></a>") << 2;
        QTest::newRow("xml.open-tag") << QByteArray("<a>\n<b x='1/>\n<c y='2'/></a>") << 2;
        QTest::newRow("xml.too-deep") << QByteArray("<a>").repeated(maxDepth + 1) << 1;
    }

    void malformedTextIsRefusedAtItsLine()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const int, line);
        try {
            const Document document(text.toStdString(), "f");
            QFAIL("accepted");
        } catch (const Refusal &refusal) {
            QCOMPARE(refusal.problem().code(), QTest::currentDataTag());
            QCOMPARE(refusal.problem().where.line, line);
        }
    }

    void aLargeDocumentIsOneWhole()
    {
        constexpr int count = 60'000;
        std::string text = "<!-- big -->\n<a k='v'>first\n";
        for (int i = 0; i < count; ++i)
            text += "<b id='" + std::to_string(i) + "'><c>x</c></b>\n";
        text += "last</a >\n";
        const Document document(text, "f");
        QCOMPARE(document.root().value("k"), "v");
        QCOMPARE(document.root().text(), "first\n\nlast");
        const std::vector<Element> children = document.root().children();
        QCOMPARE(std::ssize(children), count);
        for (int i = 0; i < count; ++i) {
            const Element &child = children[static_cast<std::size_t>(i)];
            QVERIFY(child.source() == "<b id='" + std::to_string(i) + "'><c>x</c></b>");
            QVERIFY(child.child("c").location().line == i + 3 && child.child("c").text() == "x");
        }

        for (const char *id : {"'50000'", "'40000'"})
            text = replaced(text, id, "'1' id='2'");
        try {
            const Document spoilt(text, "f");
            QFAIL("accepted");
        } catch (const Refusal &refusal) {
            QCOMPARE(refusal.problem().where.line, 40'003);
        }
    }

    void newElementsLookLikeTheirNeighbours()
    {
        const Schema schema({{{"a", {}, {"first", "b", "last"}}}});
        Document document("<a>\r\n\t<b /> <!-- on b -->\r\n\t<last />\r\n</a>", "f");
        document.apply({insertChild(document.root(), nested({"b"}, {"c", {{"k", "<\"&"}}}), schema),
                        insertChild(document.root(), {"first"}, schema),
                        insertChild(document.root().child("last"), {"d"}, schema)});
        QCOMPARE(document.text(),
                 "<a>\r\n\t<first />\r\n\t<b /> <!-- on b -->\r\n\t<b>\r\n\t\t<c k=\"&lt;&quot;&amp;\" "
                 "/>\r\n\t</b>\r\n\t<last>\r\n\t\t<d />\r\n\t</last>\r\n</a>");
    }

    void anEditSharesWhatItDoesNotTouch()
    {
        Document document("<a>\n<b k='1'/>\n<c/></a>", "f");
        const Document before = document;
        document.apply({setAttribute(document.root().child("b"), "k", "a longer value")});
        QCOMPARE(document.root().child("c").identity(), before.root().child("c").identity());
        QCOMPARE(document.root().child("c").source(), "<c/>");
        QCOMPARE(before.root().child("b").value("k"), "1");
    }

    void anEditThatBreaksTheDocumentChangesNothing()
    {
        Document document("<a><b/></a>", "f");
        QCOMPARE(refusalOf([&] { document.apply({{5, 1, ""}}); }), "xml.mismatched-tag");
        QCOMPARE(document.text(), "<a><b/></a>");
    }

    void editsMatchAFreshParseAndUndoToTheSameBytes()
    {
        const Document original = Document::load(example("crossing/crossing.xosc"));
        QVERIFY(rc::check([&] {
            Document document = original;
            std::vector<Edit> undo;
            for (int count = *rc::gen::inRange(1, 8); count > 0 && document.root().firstChild(); --count) {
                undo.push_back(
                    document.apply({randomSplice(*rc::gen::elementOf(document.root().descendants()))}));
                RC_ASSERT(dump(document) == dump(Document(document.text(), "f")));
            }
            for (; !undo.empty(); undo.pop_back())
                document.apply(undo.back());
            RC_ASSERT(document.bytes() == original.bytes());
            RC_ASSERT(dump(document) == dump(original));
        }));
    }

    void damagedTextIsRefusedOrKeptWhole()
    {
        const std::string good = readFile(example("cut-in/cut-in.xosc"));
        QVERIFY(rc::check([&] {
            std::string text = good;
            const std::size_t at = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()));
            text.replace(at, *rc::gen::inRange<std::size_t>(0, 9),
                         *rc::gen::element<std::string>("", "<", ">", "\"", "'", "/", "<!--", "]]>", "<?",
                                                        "&", "\xE4", "="));
            refusalOf([&] { RC_ASSERT(Document(text, "f").bytes() == text); });
        }));
    }

    void pathsLeadBackToTheirElements()
    {
        const Document document = Document::load(example("cut-in/cut-in.xosc"));
        for (const Element &element : document.root().descendants()) {
            QCOMPARE(findElement(document.root(), pathOf(element)), element);
            QCOMPARE(elementAtLine(document.root(), element.line()), element);
        }
        const auto follow = [&](const char *path) {
            return refusalOf([&] { std::ignore = followPath(document.root(), path); });
        };
        QCOMPARE(follow("/OpenSCENARIO/Entities/ScenarioObject[2]/@name"), "accepted");
        QCOMPARE(follow("/OpenSCENARIO/Entities/ScenarioObject/@name"), "path.ambiguous");
        QCOMPARE(follow("/OpenSCENARIO/Entities/ScenarioObject[@name='X']/Vehicle"), "path.no-match");
        QCOMPARE(follow("/OpenSCENARIO/Entities/ScenarioObject[@name='Ego'"), "path.syntax");
    }
};

static const bool isRegistered = registered<XmlTest>();

} // namespace twinlane::test

#include "XmlTest.moc"
