#include "core/authoring/Triggers.h"
#include "editor/story/Patterns.h"
#include "editor/story/Sentences.h"
#include "editor/story/SlotOptions.h"
#include "tests/support/Edits.h"
#include "tests/support/Suite.h"

namespace twinlane::test {

namespace {

std::vector<Phrase> allPhrasesOf(const xml::Element &condition)
{
    Sentence sentence = phrasesOf(condition);
    std::ranges::move(sentence.details, std::back_inserter(sentence.clause));
    return sentence.clause;
}

/// What is wrong with any of the things that a slot offers.
QString faultsOfOptions(Session &session, const Phrase &slot)
{
    const std::vector<Option> options = slot.options(session);
    if (std::ranges::none_of(options, [](const Option &option) { return option.isChecked == true; }))
        return slot.name + " does not offer what it has";
    QString faults;
    for (const Option &option : options) {
        if (option.text.isEmpty())
            continue;
        const Project changed = after(session.project(), option.edit(session.project()));
        faults += faultsOf(*changed.documents.find(changed.scenarioFile));
        if (sentenceOf(elementIn(changed, "StartTrigger")).contains("choose…"))
            faults += option.text + " leaves a gap";
    }
    return faults;
}

} // namespace

class SentenceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyConditionReadsAsASentenceWhoseSlotsKeepItValid_data()
    {
        QTest::addColumn<int>("version");
        for (int version = 0; version <= 3; ++version)
            QTest::addRow("1.%d", version) << version;
    }

    void everyConditionReadsAsASentenceWhoseSlotsKeepItValid()
    {
        QFETCH(const int, version);
        const Scratch scratch;
        const Path file = writeWebOfNames(scratch, version);
        writeFile(scratch / "road.xodr",
                  replaced(readFile(scratch / "road.xodr"), "</road>",
                           "<signals><signal id='7' s='90' t='-8' dynamic='yes' orientation='+' "
                           "type='1000001' subtype='-1' zOffset='3'/></signals></road>"));
        const Project web = loadProject(file);
        std::vector<std::string_view> kinds = authoring::conditionKinds(version, true);
        std::ranges::copy(authoring::conditionKinds(version, false), std::back_inserter(kinds));
        Session session;
        for (const std::string_view kind : kinds) {
            QVERIFY2(patterns::patternOf(kind, {}).contains('{'), kind.data());
            session.open({web});
            const xml::Element old = elementIn(session.project(), "Condition");
            session.edit({},
                         authoring::changeCondition(proposerFor(session, old, "StartTrigger"), old, kind));
            const xml::Element condition = elementIn(session.project(), "Condition");
            QCOMPARE(authoring::testOf(condition).name(), kind);
            std::size_t slotCount = 0;
            for (const Phrase &phrase : allPhrasesOf(condition)) {
                QVERIFY2(!phrase.text.isEmpty() && !phrase.text.contains('{'), kind.data());
                slotCount += phrase.kind == Phrase::Kind::Word ? 0 : 1;
                if (phrase.options)
                    QCOMPARE(faultsOfOptions(session, phrase), "");
            }
            QVERIFY2(slotCount > authoring::testOf(condition).attributes().size(), kind.data());
        }
    }
};

static const bool isRegistered = registered<SentenceTest>();

} // namespace twinlane::test

#include "SentenceTest.moc"
