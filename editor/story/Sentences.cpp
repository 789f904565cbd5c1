#include "editor/story/Sentences.h"

#include "core/authoring/Parts.h"
#include "core/authoring/Triggers.h"
#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "editor/inspector/Labels.h"
#include "editor/inspector/Units.h"
#include "editor/story/Patterns.h"
#include "editor/story/SlotOptions.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using authoring::Surroundings;
using xml::Element;

struct Sentences {
    Q_DECLARE_TR_FUNCTIONS(Sentences)
};

QString textOf(const Element &element, std::string_view attribute)
{
    const xml::Field field = authoring::describe(element, attribute);
    const std::string value = element.attribute(attribute) ? Surroundings(element).valueOf(attribute)
                                                           : std::string(field.fallback.value_or(""));
    const std::optional<double> number =
        field.type == xml::FieldType::Number ? parseFinite(value) : std::nullopt;
    return number ? (showQuantity(*number, field.quantity) + ' ' + shownUnit(field.quantity)).trimmed()
                  : toQt(value);
}

QString placeOf(const Element &position)
{
    const Element kind = position.firstChild();
    if (kind.name() == "LanePosition")
        return Sentences::tr("%1 on road %2, lane %3")
            .arg(textOf(kind, "s"), textOf(kind, "roadId"), textOf(kind, "laneId").replace('-', u'−'));
    if (kind.name() == "RoadPosition")
        return Sentences::tr("%1 on road %2").arg(textOf(kind, "s"), textOf(kind, "roadId"));
    if (kind.name() == "WorldPosition")
        return Sentences::tr("x %1, y %2").arg(textOf(kind, "x"), textOf(kind, "y"));
    return kind.attribute("entityRef") ? Sentences::tr("a place by %1").arg(textOf(kind, "entityRef"))
                                       : Sentences::tr("a place");
}

Phrase chosen(const QString &text, const QString &name, const Element &element,
              const std::function<std::vector<Option>(Session &, const Element &)> &optionsOf)
{
    const ElementRef target = authoring::refTo(element);
    return {Phrase::Kind::Chosen,
            text.isEmpty() ? Sentences::tr("choose…") : text,
            name,
            target,
            {},
            [target, optionsOf](Session &session) {
                return optionsOf(session, authoring::find(session.project(), target));
            }};
}

Phrase attributeSlot(const Element &element, const std::string &attribute, const std::string &vocabulary)
{
    const xml::Field field = authoring::describe(element, attribute);
    const QString text = textOf(element, attribute);
    if (field.type == xml::FieldType::Choice || field.type == xml::FieldType::Boolean) {
        return chosen(wordOf(attribute, vocabulary, text.toStdString()), labelOf(attribute), element,
                      [attribute, vocabulary](Session &, const Element &own) {
                          return choiceOptions(own, attribute, vocabulary);
                      });
    }
    if (field.reference != xml::Reference::None) {
        return chosen(text, labelOf(attribute), element, [attribute](Session &session, const Element &own) {
            return referenceOptions(session.project(), own, attribute);
        });
    }
    const QString name = attribute == "value" ? patterns::titleOf(element.name()) : labelOf(attribute);
    return {Phrase::Kind::Typed, text, name, authoring::refTo(element), attribute};
}

Phrase whoSlot(const Element &entities)
{
    const bool needsAll = Surroundings(entities).valueOf("triggeringEntitiesRule") == "all";
    QStringList names;
    for (const Element &reference : entities.children())
        names.append(textOf(reference, "entityRef"));
    const QString text =
        names.size() < 2
            ? names.value(0)
            : (needsAll ? Sentences::tr("each of %1") : Sentences::tr("any of %1")).arg(names.join(", "));
    return chosen(
        text, Sentences::tr("Triggering entities"), entities,
        [](Session &session, const Element &own) { return triggeringOptions(session.project(), own); });
}

/// A target that is a place has a second slot, which leads to it.
void addTarget(std::vector<Phrase> &clause, const Element &test)
{
    const Element holder = test.child("TimeToCollisionConditionTarget") ? test.firstChild() : test;
    const Element target = holder.firstChild();
    QString text = Sentences::tr("the place");
    if (target.name() == "ByType")
        text = wordOf("type", "type", textOf(target, "type").toStdString());
    else if (target.name() != "Position")
        text = target ? textOf(target, "entityRef") : QString();
    clause.push_back(chosen(text, Sentences::tr("Target"), holder, targetOptions));
    if (target.name() == "Position")
        clause.push_back(
            {Phrase::Kind::Link, placeOf(target), labelOf("Position"), authoring::refTo(target)});
}

void addSlot(std::vector<Phrase> &clause, const Element &condition, const std::string &name,
             const std::string &vocabulary)
{
    const Element test =
        name == "delay" || name == "conditionEdge" ? condition : authoring::testOf(condition);
    const Element entities = condition.firstChild().child("TriggeringEntities");
    if (name == "who" && entities)
        clause.push_back(whoSlot(entities));
    else if (name == "target")
        addTarget(clause, test);
    else if (name == "Position" && test.child(name))
        clause.push_back({Phrase::Kind::Link, placeOf(test.child(name)), labelOf(name),
                          authoring::refTo(test.child(name))});
    else if (name != "who" && name != "Position")
        clause.push_back(attributeSlot(test, name, vocabulary));
}

std::vector<Phrase> filled(const QString &pattern, const Element &condition)
{
    std::vector<Phrase> phrases;
    for (const QString &token : pattern.split(' ', Qt::SkipEmptyParts)) {
        if (token.startsWith('{') && token.endsWith('}')) {
            const QStringList slot = token.sliced(1).chopped(1).split(':');
            addSlot(phrases, condition, slot.front().toStdString(), slot.back().toStdString());
        } else {
            phrases.push_back({.text = token});
        }
    }
    return phrases;
}

/// A choice that the pattern leaves out is a detail if it is written, or if there is a word for its absence.
QString detailsOf(const Element &test, const QString &pattern)
{
    const xml::ElementKind *kind = test ? schemaOf(test).kindOf(test) : nullptr;
    if (!kind)
        return {};
    const int version = authoring::versionOf(test);
    const std::string type = Surroundings(test).valueOf("relativeDistanceType");
    const bool hasAxes = !kind->field("relativeDistanceType") || type == "longitudinal" || type == "lateral";
    QString details;
    for (const xml::Field &field : kind->fields) {
        const bool isOffered = field.versions.include(version) && !patterns::wordFor(field.name, "").isNull()
                               && (hasAxes || field.name != "coordinateSystem");
        const bool isSaid = pattern.contains('{' + toQt(field.name)) || field.name == "storyboardElementType";
        if (!isSaid && (test.attribute(field.name) || isOffered))
            details += '{' + toQt(field.name) + "} ";
    }
    return details;
}

QString patternFor(const Element &test)
{
    return test ? patterns::patternOf(test.name(), Surroundings(test).valueOf("rule"))
                : Sentences::tr("nothing");
}

QString plainOf(const Element &condition)
{
    QStringList words;
    for (const Phrase &phrase : filled(patternFor(authoring::testOf(condition)), condition))
        words.append(phrase.text);
    QString text = words.join(' ');
    const Surroundings values(condition);
    if (const std::string edge = values.valueOf("conditionEdge"); !edge.empty() && edge != "none")
        text = Sentences::tr("%1 (%2)").arg(text, wordOf("conditionEdge", "conditionEdge", edge));
    if (parseFinite(values.valueOf("delay")).value_or(0.0) <= 0.0)
        return text;
    const bool isLast = condition == condition.parent().children().back();
    return (isLast ? Sentences::tr("%1, after %2") : Sentences::tr("%1 (after %2)"))
        .arg(text, textOf(condition, "delay"));
}

} // namespace

Sentence phrasesOf(const Element &condition)
{
    const Element test = authoring::testOf(condition);
    const QString pattern = patternFor(test);
    return {filled(pattern, condition),
            filled(detailsOf(test, pattern) + Sentences::tr("{conditionEdge} after {delay}"), condition)};
}

QString sentenceOf(const Element &trigger)
{
    QString sentence;
    for (const Element &group : trigger.children()) {
        QString clause;
        for (const Element &condition : group.children())
            clause = clause.isEmpty() ? plainOf(condition)
                                      : Sentences::tr("%1 and %2").arg(clause, plainOf(condition));
        sentence = sentence.isEmpty() ? Sentences::tr("when %1").arg(clause)
                                      : Sentences::tr("%1; or when %2").arg(sentence, clause);
    }
    return sentence;
}

} // namespace twinlane
