#include "editor/study/StudyForm.h"

#include "core/authoring/Names.h"
#include "core/authoring/Parts.h"
#include "core/authoring/ProfileParts.h"
#include "core/base/Text.h"
#include "core/study/Editing.h"
#include "editor/inspector/Units.h"
#include "editor/session/Session.h"
#include "editor/study/StudyWords.h"
#include "viewer/look/Words.h"

#include <QLocale>
#include <QRegularExpression>

namespace twinlane {

namespace {

using authoring::Change;
using study::Factor;
using xml::Element;
using xml::Tree;

/// The quantity that a field shows in the knob's own unit, if there is one. Converted steps would not add up
/// to their range.
xml::Quantity quantityOf(const study::Knob &knob)
{
    using enum xml::Quantity;
    const xml::Quantity quantity = knob.field.quantity == Speed ? LateralSpeed : knob.field.quantity;
    return shownUnit(quantity) == toQt(knob.unit()) ? quantity : None;
}

/// A list of numbers with this decimal separator.
std::string withSeparator(const std::string &numbers, const QString &separator)
{
    static const QRegularExpression any(R"((?<=\d)[.,](?=\d))");
    return toQt(numbers).replace(any, separator).toStdString();
}

class StudyForm
{
    Q_DECLARE_TR_FUNCTIONS(StudyForm)

public:
    explicit StudyForm(const Project &project)
        : m_plan(project, {}, study::Plan::OtherRoads::Unread),
          m_study(study::studyElementOf(m_plan.project()))
    {
    }

    Form build() &&
    {
        m_form = {tr("Study"),
                  m_plan.isSound()
                      ? tr("Runs: %1").arg(QLocale().toString(static_cast<qulonglong>(m_plan.count())))
                      : QString()};
        if (!m_plan.problems().list().empty())
            m_form.note = Words::sentence(m_plan.problems().list().front());
        const study::Definition &definition = m_plan.definition();
        for (std::size_t i = 0; i < definition.factors.size(); ++i)
            addFactor(i, definition.factors[i]);
        addAdder(tr("+ Vary"), knobOffers([count = definition.factors.size()](const Project &project,
                                                                              const study::Knob &knob) {
                     return study::putFactor(project, count, study::factorFor(knob));
                 }));
        addRepeats();
        for (const Element &arm : m_study.children("Arm"))
            addArm(arm);
        addAdder(tr("+ Arm to compare"), {editing(tr("Add an arm"), m_study, appendArm)});
        addHeading(tr("A run passes if"), {});
        for (const Element &criterion : m_study.children("Criterion"))
            addCriterion(criterion);
        if (definition.criteria.empty())
            m_form.rows.push_back({.section = m_section,
                                   .label = StudyWords::column(m_plan, "collisions"),
                                   .value = tr("0, by default").toStdString()});
        addAdder(tr("+ Criterion"), criterionOffers());
        return std::move(m_form);
    }

private:
    using Edit = std::function<Change(const Project &)>;
    using Write = std::function<Change(const Project &, const std::string &)>;

    static Offer offer(const QString &text, const Edit &edit)
    {
        return {text, [text, edit](Session &session) { session.tryEdit(tr("Study: %1").arg(text), edit); }};
    }

    static Offer editing(const QString &text, const Element &element,
                         const std::function<void(Tree &)> &alter)
    {
        return offer(text, [alter, target = authoring::refTo(element)](const Project &project) {
            return authoring::rewritten(authoring::find(project, target), alter);
        });
    }

    static Offer removing(const Element &element)
    {
        return offer(tr("Remove"), [target = authoring::refTo(element)](const Project &project) {
            return authoring::removePart(authoring::find(project, target));
        });
    }

    /// The first comes with the baseline that it is compared with.
    static void appendArm(Tree &study)
    {
        if (xml::childrenOf(study, "Arm").empty())
            xml::addChild(study, {"Arm", {{"name", tr("As it is").toStdString()}}}, projectSchema());
        xml::addChild(
            study,
            {"Arm", {{"name", tr("Arm %1").arg(xml::childrenOf(study, "Arm").size() + 1).toStdString()}}},
            projectSchema());
    }

    /// The scenario's parameters, and then a submenu for each profile.
    [[nodiscard]] Offers
    knobOffers(const std::function<Change(const Project &, const study::Knob &)> &edit) const
    {
        Offers offers;
        for (const study::Knob &knob : m_plan.knobs()) {
            if (std::ranges::count(m_plan.columns(), knob.name) > 0)
                continue;
            const QString name = toQt(knob.name);
            const QString group =
                name.count('/') == 1 ? StudyWords::tr("Traffic") : name.section('/', -2, -2);
            const Offer own = offer(StudyWords::key(knob.name),
                                    [edit, knob](const Project &project) { return edit(project, knob); });
            if (name.contains('/') && (offers.empty() || offers.back().text != group || offers.back().run))
                offers.push_back({group});
            (name.contains('/') ? offers.back().more : offers).push_back(own);
        }
        if (offers.empty())
            offers.push_back({tr("Nothing"), [](Session &session) {
                                  emit session.refused(tr("There is nothing left to vary. A value's menu in "
                                                          "the inspector makes it a parameter."));
                              }});
        return offers;
    }

    [[nodiscard]] Offers criterionOffers() const
    {
        Offers offers;
        const std::map<std::string_view, std::pair<const char *, const char *>> usual{
            {"end_time", {"lessThan", "60"}},
            {"collisions", {"equalTo", "0"}},
            {"impact_speed", {"lessOrEqual", "3"}},
            {"min_ttc", {"greaterOrEqual", "1"}},
            {"max_deceleration", {"lessOrEqual", "6"}}};
        for (std::size_t i = 0; i < m_plan.outcomes().size(); ++i) {
            const std::string &name = m_plan.outcomes()[i];
            const bool isMeasure = i < study::measureNames.size();
            const Tree criterion{
                "Criterion",
                {{"measure", name},
                 {"rule", isMeasure ? usual.at(name).first : "equalTo"},
                 {"value",
                  isMeasure
                      ? usual.at(name).second
                      : m_plan.project().scenario->variables[i - study::measureNames.size()].initialValue}}};
            offers.push_back(editing(StudyWords::column(m_plan, name), m_study, [criterion](Tree &study) {
                xml::addChild(study, criterion, projectSchema());
            }));
        }
        return offers;
    }

    void addHeading(const QString &title, Offers offers)
    {
        m_section = title + QString::number(m_form.rows.size());
        m_form.rows.push_back(
            {.section = m_section, .label = title, .style = RowStyle::Heading, .offers = std::move(offers)});
    }

    void addAdder(const QString &text, Offers offers)
    {
        m_form.rows.push_back(
            {.section = m_section, .label = text, .style = RowStyle::Adder, .offers = std::move(offers)});
    }

    FormRow &addRow(const QString &label, xml::Field field, std::string value, const Write &write)
    {
        field.name = {};
        return m_form.rows.emplace_back(
            FormRow{.section = m_section,
                    .label = label,
                    .field = std::move(field),
                    .value = std::move(value),
                    .writers = {[write](const Project &project, const std::string &text, Writing) {
                        return write(project, text);
                    }}});
    }

    FormRow &addAttribute(const QString &label, const Element &element, const xml::Field &field)
    {
        return addRow(
            label, field, std::string(element.attribute(field.name).value_or(field.fallback.value_or(""))),
            [field, target = authoring::refTo(element)](const Project &project, const std::string &text) {
                const Element own = authoring::find(project, target);
                if (!text.empty() || field.required)
                    authoring::requireAllowed(field, text, own);
                return authoring::rewritten(own, [&](Tree &tree) {
                    text.empty() ? xml::unset(tree, field.name) : xml::set(tree, field.name, text);
                });
            });
    }

    static Write altering(std::size_t index, const Factor &factor,
                          const std::function<void(Factor &, const std::string &)> &alter)
    {
        return [index, factor, alter](const Project &project, const std::string &text) {
            Factor changed = factor;
            alter(changed, text);
            return study::putFactor(project, index, changed);
        };
    }

    void addFactor(std::size_t index, const Factor &factor)
    {
        using enum Factor::Kind;
        const Offer removal = offer(tr("Remove"), [index](const Project &project) {
            return study::putFactor(project, index, std::nullopt);
        });
        addHeading(factor.kind == Table ? tr("Sets of values") : tr("Varied"), {removal});
        if (factor.kind == Table) {
            for (const std::string &name : factor.parameters())
                m_form.rows.push_back({.section = m_section,
                                       .label = StudyWords::knob(name),
                                       .value = tr("in %1 sets").arg(factor.options.size()).toStdString()});
            return;
        }
        QStringList kinds;
        for (int kind = 0; kind <= static_cast<int>(Histogram); ++kind)
            kinds.append(StudyWords::of(static_cast<Factor::Kind>(kind)));
        addRow(StudyWords::knob(factor.parameter), {}, StudyWords::of(factor.kind).toStdString(),
               altering(index, factor,
                        [kinds](Factor &own, const std::string &text) {
                            own = study::converted(own, static_cast<Factor::Kind>(std::max<qsizetype>(
                                                            kinds.indexOf(toQt(text)), 0)));
                        }))
            .options = kinds;
        m_form.rows.back().options.removeOne(StudyWords::of(Table));
        m_form.rows.back().offers = {removal};
        const study::Knob *known = m_plan.knob(factor.parameter);
        const study::Knob knob = known ? *known : study::Knob();
        if (factor.kind == Set || factor.kind == Weighted || factor.kind == Histogram)
            addOptions(index, factor, knob);
        else
            addNumbers(index, factor, knob);
    }

    void addOptions(std::size_t index, const Factor &factor, const study::Knob &knob)
    {
        using enum Factor::Kind;
        const QString pattern = factor.kind == Set        ? tr("a; b; c")
                                : factor.kind == Weighted ? tr("a: weight; …")
                                                          : tr("a..b: weight; …");
        const bool areNumbers = knob.isNumber();
        addRow(StudyWords::inUnit(pattern, knob.unit()), {},
               areNumbers ? withSeparator(study::optionsText(factor), QLocale().decimalPoint())
                          : study::optionsText(factor),
               altering(index, factor, [areNumbers](Factor &own, const std::string &text) {
                   own.options = study::parseOptions(areNumbers ? withSeparator(text, ".") : text, own.kind);
               }));
    }

    void addNumbers(std::size_t index, const Factor &factor, const study::Knob &knob)
    {
        using enum Factor::Kind;
        const auto addNumber = [&](const QString &label, double Factor::*member, double unset) {
            const bool hasUnit = member != &Factor::variance;
            const xml::Field field =
                xml::fields::number("value", hasUnit ? quantityOf(knob) : xml::Quantity::None);
            addRow(hasUnit && field.quantity == xml::Quantity::None ? StudyWords::inUnit(label, knob.unit())
                                                                    : label,
                   std::isinf(unset) ? xml::Field(field).optional() : field,
                   std::isfinite(factor.*member) ? study::valueText(factor.*member) : "",
                   altering(index, factor, [member, unset](Factor &own, const std::string &text) {
                       own.*member = parseTypedNumber(text).value_or(unset);
                   }));
        };
        if (factor.kind != Range && factor.kind != Uniform)
            addNumber(tr("Mean"), &Factor::mean, 0);
        if (factor.kind == Normal || factor.kind == LogNormal)
            addNumber(tr("Variance"), &Factor::variance, 0);
        addNumber(tr("From"), &Factor::low, -infinity);
        addNumber(tr("To"), &Factor::high, infinity);
        if (factor.kind == Range)
            addNumber(tr("Step"), &Factor::step, 0);
    }

    void addRepeats()
    {
        const xml::ElementKind &kind = *projectSchema().kindOf(m_study);
        addHeading(tr("Runs"), {});
        if (const Element stochastic = study::distributionsOf(m_plan.project()).child("Stochastic")) {
            addAttribute(tr("Draws"), stochastic, xml::fields::integer("numberOfTestRuns").within(1, 1e9));
            addAttribute(tr("Seed of the draws"), stochastic, xml::fields::number("randomSeed").orElse("1"));
        }
        addAttribute(tr("Seeds"), m_study, *kind.field("seeds"));
        addAttribute(tr("End at"), m_study, *kind.field("until")).placeholder = tr("as the project");
        addAttribute(tr("Measure on"), m_study, xml::fields::text("entity").optional()).placeholder =
            tr("the ego");
    }

    void addArm(const Element &arm)
    {
        addHeading(tr("Arm"), {removing(arm)});
        addAttribute(tr("Name"), arm, xml::fields::text("name"));
        for (const Element &assignment : arm.children("ParameterAssignment")) {
            const std::string name(assignment.value("parameterRef"));
            xml::Field field = m_plan.knob(name) ? m_plan.knob(name)->field : xml::fields::text({});
            field.name = "value";
            addAttribute(StudyWords::knob(name), assignment, field).offers = {removing(assignment)};
        }
        addAdder(tr("+ Setting"), knobOffers([target = authoring::refTo(arm)](const Project &project,
                                                                              const study::Knob &knob) {
                     const bool isFlag = knob.field.type == xml::FieldType::Boolean;
                     const std::string value = isFlag ? (knob.value == "true" ? "false" : "true")
                                               : knob.value.empty() && knob.isNumber() ? "0"
                                                                                       : knob.value;
                     return authoring::rewritten(authoring::find(project, target), [&](Tree &tree) {
                         tree.children.push_back(
                             {"ParameterAssignment", {{"parameterRef", knob.name}, {"value", value}}});
                     });
                 }));
    }

    void addCriterion(const Element &criterion)
    {
        const QStringList rules{"equalTo",        "notEqualTo", "greaterThan",
                                "greaterOrEqual", "lessThan",   "lessOrEqual"};
        const QStringList words{tr("equals"),      tr("differs from"), tr("is above"),
                                tr("is at least"), tr("is below"),     tr("is at most")};
        const std::string measure(criterion.value("measure"));
        FormRow &rule = addRow(StudyWords::column(m_plan, measure), {},
                               words.value(rules.indexOf(toQt(criterion.value("rule")))).toStdString(),
                               [rules, words, target = authoring::refTo(criterion)](const Project &project,
                                                                                    const std::string &text) {
                                   return authoring::setSpot(
                                       {authoring::find(project, target), "rule"},
                                       rules.value(words.indexOf(toQt(text)), rules.front()).toStdString());
                               });
        rule.options = words;
        rule.offers = {removing(criterion)};
        addAttribute(tr("Limit"), criterion,
                     measure.starts_with(study::variablePrefix) ? xml::fields::text("value")
                                                                : xml::fields::number("value"));
    }

    study::Plan m_plan;
    Element m_study;
    Form m_form;
    QString m_section;
};

} // namespace

std::optional<Form> studyFormFor(const Project &project, const ElementRef &subject)
{
    const Element study = study::studyElementOf(project);
    const Element element = study ? authoring::find(project, subject) : Element();
    const Element distributions = study::distributionsOf(project);
    if (!element
        || !(authoring::contains(study, element)
             || (distributions && authoring::contains(distributions, element))))
        return std::nullopt;
    return StudyForm(project).build();
}

} // namespace twinlane
