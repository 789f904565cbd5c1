#include "core/base/Csv.h"
#include "core/base/Encoding.h"
#include "core/base/Text.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

#include <rapidcheck.h>

namespace twinlane::test {

class BaseTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void numbersAreWholeFiniteTokens()
    {
        QCOMPARE(parseFinite(" +3.75e1 "), 37.5);
        for (const char *bad : {"", "1.5abc", "nan", "inf", "1e999", "3,75", "0x10", "+-1"})
            QVERIFY2(!parseFinite(bad), bad);
        QCOMPARE(parseTypedNumber("−3,75"), -3.75);
        QCOMPARE(formatFixed(-0.00001, 3), "0.000");
        QCOMPARE(formatRounded(100.0, 3), "100");
    }

    void numbersSurviveTheirText()
    {
        QVERIFY(rc::check([](double value) { RC_ASSERT(parseFinite(formatNumber(value)) == value); }));
    }

    void anyBytesDecodeAndEncodeBackOrAreRefused()
    {
        QVERIFY(rc::check([](const std::vector<char> &noise) {
            const std::string bytes =
                *rc::gen::element<std::string>("", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF")
                + std::string(noise.begin(), noise.end());
            const std::string declared =
                *rc::gen::element<std::string>("", "UTF-8", "ISO-8859-1", "Shift_JIS", "no such");
            const std::string refusal = refusalOf([&] {
                const DecodedText decoded = decodeText(bytes, "file", declared);
                RC_ASSERT(isValidUtf8(decoded.text));
                RC_ASSERT(encodeText(decoded.text, decoded.encoding) == bytes);
            });
            RC_ASSERT(refusal == "accepted" || refusal == "file.encoding");
        }));
    }

    void aCharacterThatTheCharsetLacksBecomesAReference()
    {
        QCOMPARE(encodeText("ä€", {"ISO-8859-1"}), "\xE4&#8364;");
    }

    void tablesAreReadAsPeopleSaveThem()
    {
        for (const char *text :
             {"road,s\nA,1.5\n", "\xEF\xBB\xBFSurvey 3\r\n\r\nS (m);Road\r\n1,5;A\r\n;\r\n",
              "# road\ts\n\"A\"\t1.5", "road   s\n A  1.5 \n", "note,road,s\r\"two\rlines\",A,\"1,5\"\r"}) {
            const CsvTable table(text, "in.csv", {{"road"}, {"s"}});
            QCOMPARE(table.rowCount(), 1U);
            QCOMPARE(table.text(0, 0), "A");
            QCOMPARE(table.number(0, 1), 1.5);
        }
    }

    void thousandsSeparatorsAreReadWhereTheyLeaveNoDoubt()
    {
        for (const std::string number :
             {"6 700 000,5", "6.700.000,5", "6,700,000.5", "6'700'000.5", "6\u202F700\u202F000,5"})
            QCOMPARE(CsvTable("x;y\nm;m\n" + number + ";0", "in.csv", {{"x"}, {"y"}}).number(0, 0),
                     6700000.5);
    }

    void aTitlesUnitIsConverted()
    {
        for (const char *text : {"s,t (cm)\n1,254\n", "s,t_mm\n1,2540\n", "s (m) t [in]\n1 100\n",
                                 "s;T in inches\n1;100\n", "s,t\nm,[cm]\n1,254\n"})
            COMPARE_NEAR(CsvTable(text, "in.csv", {{"s"}, {"t", false}}).number(0, 1), 2.54, 1e-12);
    }

    void ambiguousTablesAreRefused()
    {
        const auto read = [](const char *text) {
            return refusalOf([text] { std::ignore = CsvTable(text, "in.csv", {{"s"}, {"t"}}).number(0, 0); });
        };
        QCOMPARE(read("s,t\n1,5,2\n"), "csv.extra-cells");
        QCOMPARE(read("s (%),t\n1,2\n"), "csv.unit");
        QCOMPARE(read("s,t\n#DIV/0!,2\n1,2\n"), "csv.number");
        QCOMPARE(read("s;t\n1.200;2,5\n"), "csv.ambiguous");
        QCOMPARE(read("s;t\n1 2;2\n"), "csv.number");
    }

    void cellsStayText()
    {
        QCOMPARE(csvCell("=1+1"), "'=1+1");
        QCOMPARE(csvCell("-3"), "-3");
        for (const std::string text : {"a,b", "say \"x\"", "@sum", "two\nlines"})
            QCOMPARE(CsvTable("n,name\n1," + csvCell(text), "in.csv", {{"n"}, {"name"}}).text(0, 1), text);
    }

    void aFileIsReplacedOnlyByCommitting()
    {
        namespace fs = std::filesystem;
        const Scratch scratch;
        writeFile(scratch / "new/real.txt", "old");
        fs::permissions(scratch / "new/real.txt", fs::perms::owner_all);
        fs::create_symlink(scratch / "new/real.txt", scratch / "link.txt");
        {
            AtomicFile abandoned(scratch / "link.txt");
            abandoned.write("lost");
            abandoned.prepare();
        }
        QCOMPARE(readFile(scratch / "link.txt"), "old");
        QCOMPARE(std::distance(fs::directory_iterator(scratch / "new"), {}), 1);
        writeFile(scratch / "link.txt", "new");
        QCOMPARE(readFile(scratch / "new/real.txt"), "new");
        QCOMPARE(fs::status(scratch / "new/real.txt").permissions(), fs::perms::owner_all);
        QCOMPARE(refusalOf([&] { writeFile(scratch / "link.txt/below", "x"); }), "file.unwritable");
        QCOMPARE(refusalOf([&] { std::ignore = readFile(scratch / "new"); }), "file.not-regular");
    }

    void argumentsOfAMessageAreNotReadAsPatterns()
    {
        const Problem problem{Severity::Warning, Message("test", "%1 and %2"), {"f", 3}, {"%2\n", "b"}};
        QCOMPARE(problem.toString(), "f:3: warning: %2  and b");
    }
};

static const bool isRegistered = registered<BaseTest>();

} // namespace twinlane::test

#include "BaseTest.moc"
