#include "core/base/Files.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/xml/Blank.h"
#include "core/xml/Validity.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"

#include <QProcess>

#include <span>

namespace twinlane::test {

namespace {

using Names = std::vector<std::string_view>;

/// The element with all its current attributes, and a chain of these descendants in it.
xml::NewElement specimen(const xml::Blanks &blanks, std::string_view parent,
                         std::span<const std::string_view> chain)
{
    const xml::ElementKind &kind = *blanks.schema->kindIn(parent, chain.front());
    xml::NewElement element{std::string(chain.front())};
    for (const xml::Field &field : kind.fields) {
        if (field.versions.include(blanks.version))
            element.attributes.emplace_back(field.name, blanks.value(element.name, field));
    }

    for (const xml::Slot &slot : kind.children) {
        const int least = slot.leastIn(blanks.version);
        const bool isOnChain =
            chain.size() > 1 && std::ranges::count(slot.offeredIn(blanks.version), chain[1]) > 0;
        for (int i = 0; i < (isOnChain ? std::max(least, 1) : least); ++i) {
            element.children.push_back(
                isOnChain ? specimen(blanks, element.name, chain.subspan(1))
                          : blanks.element(element.name, slot.offeredIn(blanks.version).front()));
        }
    }
    return element;
}

/// A scenario for each way in which the version lets one element stand in another.
std::vector<std::string> specimens(int version)
{
    const xml::Blanks blanks{&openscenario::schema(), version};
    std::vector<std::string> texts;
    std::set<const xml::ElementKind *> seen;
    std::vector<Names> chains{{"", "OpenSCENARIO"}};
    for (std::size_t i = 0; i < chains.size(); ++i) {
        const Names chain = chains[i];
        texts.push_back(xml::newDocumentText(specimen(blanks, "", std::span(chain).subspan(1))));
        const xml::ElementKind *kind = blanks.schema->kindIn(chain[chain.size() - 2], chain.back());
        if (!seen.insert(kind).second)
            continue;
        for (const xml::Slot &slot : kind->children) {
            for (const std::string_view name : slot.offeredIn(version))
                chains.emplace_back(chain).push_back(name);
        }
    }
    return texts;
}

Path asamSchema(int version)
{
    constexpr std::array names{"1.0", "1.1.1", "1.2", "1.3"};
    return corpus(std::string("schemas/OpenSCENARIOv") + names.at(version) + ".xsd");
}

std::vector<xml::Element> partsOf(const xml::Element &xsd, const xml::Element &type, std::string_view tag)
{
    std::vector<xml::Element> parts = type.descendants(tag);
    for (const xml::Element &group : type.descendants("xsd:group"))
        std::ranges::copy(partsOf(xsd, xsd.child("xsd:group", "name", group.value("ref")), tag),
                          std::back_inserter(parts));
    return parts;
}

/// Collects what an element of ASAM's schema has, and its description lacks.
void compare(const xml::Element &xsd, std::string_view parent, const xml::Element &declared,
             std::set<std::string> &seen, std::string &lacking)
{
    const std::string name(declared.value("name"));
    if (!seen.insert(std::string(parent) + '/' + name).second)
        return;
    const xml::ElementKind *kind = openscenario::schema().kindIn(parent, name);
    const xml::Element type = xsd.child("xsd:complexType", "name", declared.value("type"));
    if (!kind) {
        lacking += name + ' ';
        return;
    }
    for (const xml::Element &attribute : type.descendants("xsd:attribute")) {
        const xml::Field *field = kind->field(attribute.value("name"));
        const xml::Element values = xsd.child("xsd:simpleType", "name", attribute.value("type"));
        const auto isKnown = [&](const xml::Element &word) { return field->findChoice(word.value("value")); };
        if (!field || !std::ranges::all_of(values.descendants("xsd:enumeration"), isKnown))
            lacking += name + "/@" + std::string(attribute.value("name")) + ' ';
    }
    for (const xml::Element &child : partsOf(xsd, type, "xsd:element")) {
        if (!parent.empty() && !kind->slotOf(child.value("name")))
            lacking += name + '/' + std::string(child.value("name")) + ' ';
        compare(xsd, name, child, seen, lacking);
    }
}

} // namespace

class ScenarioSchemaTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatItCanWriteFitsItsOwnDescription()
    {
        for (int version = 0; version <= openscenario::newestMinorVersion; ++version) {
            const std::vector<std::string> texts = specimens(version);
            QVERIFY(texts.size() > 250);
            for (const std::string &text : texts) {
                const xml::Document document(text, "specimen.xosc");
                const Problems faults =
                    xml::structuralFaults(document.root(), openscenario::schema(), version);
                QVERIFY2(faults.list().empty(),
                         faults.list().empty() ? "" : faults.list().front().text().c_str());
            }
        }
    }

    void faultsOfStructureAreFound()
    {
        const auto firstFault = [](const std::string &text, int version) {
            const Problems faults =
                xml::structuralFaults(xml::Document(text, "a.xosc").root(), openscenario::schema(), version);
            return faults.list().empty() ? "" : faults.list().front().text();
        };
        QCOMPARE(firstFault("<Vertex><Position><WorldPosition x='1' y='$y'/></Position></Vertex>", 1), "");
        QCOMPARE(firstFault("<Vertex><Position><WorldPosition x='1' y='2'/></Position></Vertex>", 0),
                 "<Vertex> lacks the attribute time");
        QCOMPARE(firstFault("<Polyline/>", 3), "<Polyline> needs at least 2 of <Vertex>");
        QCOMPARE(firstFault("<TimeReference><None/><None/></TimeReference>", 3),
                 "<TimeReference> cannot have <None> in this version");
        QCOMPARE(firstFault("<SpeedCondition rule='notEqualTo' value='1'/>", 0),
                 "<SpeedCondition> cannot have rule=\"notEqualTo\" in this version");
    }

    void whatItCanWriteFitsAsamsSchemas()
    {
        if (asamSchema(3).empty())
            QSKIP("TWINLANE_CORPUS is not set");
        for (int version = 0; version <= openscenario::newestMinorVersion; ++version) {
            const Scratch scratch;
            QStringList arguments{"--noout", "--quiet", "--schema", asamSchema(version).c_str()};
            for (const std::string &text : specimens(version)) {
                const Path file = scratch / std::to_string(arguments.size());
                writeFile(file, text);
                arguments << file.c_str();
            }
            QProcess xmllint;
            xmllint.start("xmllint", arguments);
            QVERIFY(xmllint.waitForFinished());
            QVERIFY2(xmllint.exitCode() == 0, xmllint.readAllStandardError().left(3000).constData());
        }
    }

    void everyPartOfTheStandardIsDescribed()
    {
        if (asamSchema(3).empty())
            QSKIP("TWINLANE_CORPUS is not set");
        for (const int version : {0, 1, 3}) { // The corpus has only a draft of 1.2.
            const xml::Document xsd = xml::Document::load(asamSchema(version));
            std::set<std::string> seen;
            std::string lacking;
            compare(xsd.root(), "", xsd.root().child("xsd:element"), seen, lacking);
            QVERIFY(seen.size() > 250);
            QCOMPARE(lacking, "");
        }
    }
};

static const bool isRegistered = registered<ScenarioSchemaTest>();

} // namespace twinlane::test

#include "ScenarioSchemaTest.moc"
