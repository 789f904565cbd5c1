#include "editor/inspector/TrafficForms.h"

#include "core/authoring/Interventions.h"
#include "core/authoring/Traffic.h"
#include "core/base/Text.h"
#include "editor/inspector/Labels.h"
#include "editor/session/TrafficSelection.h"
#include "viewer/Subject.h"
#include "viewer/look/TrafficWords.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using xml::Element;

class TrafficFormBuilder
{
    Q_DECLARE_TR_FUNCTIONS(TrafficForm)

public:
    TrafficFormBuilder(Form &form, const Project &project, const History &history)
        : m_form(form), m_project(project), m_history(history)
    {
    }

    void addSubject(const ElementRef &subject)
    {
        switch (subjectOf(subject)) {
        case Subject::Traffic:
            addSettings();
            break;
        case Subject::Mix:
            addMix();
            break;
        case Subject::Archetype:
            addArchetype(indexOf(subject));
            break;
        case Subject::Heat:
            m_form = {.title = tr("Heat map"),
                      .kind = tr("Dabs: %1").arg(m_project.traffic.heat.size()),
                      .note = tr("Wandering traffic prefers hot lanes and avoids cold ones."),
                      .commands = {"tool.heat", "traffic.clearHeat"}};
            break;
        case Subject::Agent:
            m_form = {.title = toQt(keyOf(subject)), .kind = tr("Ambient")};
            break;
        case Subject::Lane:
            addLane(CorridorId(indexOf(subject)));
            break;
        case Subject::Signals:
            m_form = {tr("Junction %1").arg(toQt(keyOf(subject))), tr("Signals")};
            addSignals(subject);
            break;
        case Subject::Weather:
        case Subject::Element:
            break;
        }
    }

    void addToElement(const ElementRef &subject)
    {
        const Element element = authoring::find(m_project, subject);
        const Element traffic = authoring::trafficElement(m_project);
        if (element && element == traffic) {
            addSettings();
        } else if (element.name() == "junction") {
            addSignals(subject);
        } else if ((traffic && element.parent() == traffic) || authoring::isInterventionOrBookmark(element)) {
            const std::map<std::string_view, QString> notes{
                {"Blockage", tr("Traffic waits at an obstacle of up to 30 s. At a longer one, or a closure, "
                                "it merges or reroutes.")},
                {"TakeWheel", tr("The XML source has the inputs, each with its time after the beginning.")},
                {"HoldSignal", tr("The lights begin to change 3 s after it begins. Phase 0 is all red.")},
                {"Flow", tr("These vehicles come on top of those that wander.")},
                {"Focus", tr("The level of detail is high within Near of the entity, and low beyond Far.")}};
            if (const auto note = notes.find(element.name()); note != notes.end())
                m_form.note = note->second;
            m_form.commands = {"edit.delete"};
            if (element.name() == "Blockage")
                m_form.commands.prepend("view.plots");
            // It names either an entity or another agent, and a drive has hundreds of inputs.
            std::erase_if(m_form.rows, [&](const FormRow &row) {
                return row.section == labelOf("Input")
                       || ((row.attribute == "entity" || row.attribute == "agent")
                           && element.name() != "Focus" && !element.attribute(row.attribute));
            });
            for (FormRow &row : m_form.rows) {
                row.section = row.section == m_form.title ? QString() : row.section;
                row.placeholder = row.label == labelOf("duration") ? tr("To the end") : QString();
            }
        }
    }

private:
    using Edit = std::function<authoring::Change(const Project &, const std::string &text)>;

    FormRow &addRow(const QString &section, std::string_view element, std::string_view attribute,
                    std::string_view value, const Edit &edit)
    {
        FormRow row{section, labelOf(attribute), *projectSchema().kindNamed(element).field(attribute),
                    std::string(value)};
        if (row.field.type == xml::FieldType::Boolean)
            row.options = {"true", "false"};
        for (const xml::Choice &choice : row.field.choices)
            row.options.append(toQt(choice.name));
        row.writers = {
            [edit](const Project &project, const std::string &text, Writing) { return edit(project, text); }};
        row.needsProjectFile = true;
        return m_form.rows.emplace_back(std::move(row));
    }

    void addFact(const QString &label, const QString &value)
    {
        m_form.rows.push_back({.label = label, .value = value.toStdString()});
    }

    FormRow &addSetting(const QString &section, const std::string &name, const std::string &attribute)
    {
        const Element element = authoring::hasProjectFile(m_project)
                                    ? m_project.documents.root(m_project.mainFile).child(name)
                                    : Element();
        if (element)
            m_form.sources.insert(element.location());
        const xml::Field &field = *projectSchema().kindNamed(name).field(attribute);
        return addRow(section, name, attribute,
                      element.attribute(attribute).value_or(field.fallback.value_or("")),
                      [name, attribute](const Project &project, const std::string &text) {
                          return authoring::setSetting(project, name, attribute, text);
                      });
    }

    /// The file has a fraction, and the window per cent.
    void addParkedShare()
    {
        FormRow &row = addSetting({}, "Traffic", "parkedShare");
        row.label = tr("Parked, in %");
        row.field.max = 100;
        if (const std::optional<double> fraction = parseFinite(row.value.value_or("")))
            row.value = formatRounded(*fraction * 100, 6);
        row.writers = {[field = row.field](const Project &project, const std::string &text, Writing) {
            if (const std::optional<Problem> problem = text.empty() ? std::nullopt : field.check(text))
                throw Refusal(*problem);
            const std::optional<double> perCent = parseFinite(text);
            return authoring::setSetting(project, "Traffic", "parkedShare",
                                         perCent ? formatRounded(*perCent / 100, 8) : text);
        }};
    }

    void addSettings()
    {
        m_form = {.title = tr("Traffic"),
                  .note = tr("Set a number, and the roads fill with traffic that reacts to the scenario."),
                  .commands = {"tool.flow", "tool.block", "tool.heat"}};
        if (!m_project.scenario->entities.empty())
            m_form.commands.append("traffic.focus");
        for (const char *attribute : {"vehicles", "pedestrians"})
            addSetting({}, "Traffic", attribute);
        addParkedShare();
        if (!m_project.scenario->entities.empty())
            addSetting({}, "Traffic", "entitiesKeepDistance");
        addSetting(tr("Run"), "Run", "seed").value = std::to_string(m_project.settings.seed);
        addSetting(tr("Run"), "Run", "until").placeholder = tr("Automatic");
    }

    FormRow &addArchetypeRow(const QString &section, std::size_t index, const std::string &attribute,
                             const std::string &value)
    {
        return addRow(section, "Archetype", attribute, value,
                      [index, attribute](const Project &project, const std::string &text) {
                          return authoring::setArchetypeValue(project, index, attribute, text);
                      });
    }

    void addMix()
    {
        m_form = {.title = tr("Mix"),
                  .kind = tr("Traffic"),
                  .note = tr("Shares are in per cent if those of a group add up to 100, and otherwise in "
                             "proportion."),
                  .commands = {"traffic.addArchetype"}};
        const std::vector<Archetype> &all = m_project.traffic.archetypes;
        for (const bool listsVehicles : {true, false}) {
            for (std::size_t i = 0; i < all.size(); ++i) {
                if (isVehicle(all[i].kind) == listsVehicles)
                    addArchetypeRow(listsVehicles ? tr("Vehicles") : tr("Pedestrians"), i, "share",
                                    formatNumber(all[i].share))
                        .label = toQt(all[i].name);
            }
        }
    }

    void addArchetype(std::size_t index)
    {
        const Archetype &archetype = m_project.traffic.archetypes.at(index);
        m_form = {.title = toQt(archetype.name),
                  .kind = tr("Archetype"),
                  .sources = {archetype.origin.where()},
                  .commands = {"traffic.addArchetype", "edit.delete"}};
        for (const auto &[attribute, value] : authoring::attributesOf(archetype))
            addArchetypeRow({}, index, attribute, value);
    }

    void addLane(CorridorId id)
    {
        const Streets *streets = surveyedStreets(m_project, m_history);
        if (!streets || id.index() >= streets->corridors.size())
            return;
        const Corridor &lane = (*streets)[id];
        m_form = {.title = TrafficWords::lane(m_history, id),
                  .kind = TrafficWords::of(lane.kind),
                  .commands = {"view.plots", "select.segment"}};
        addFact(tr("Length"), tr("%1 m").arg(Words::fixed(toMetres(lane.length), 1)));
        if (!lane.isForWalking() && !lane.limits.empty())
            addFact(tr("Speed limit"), Words::speed(toMetresPerSecond(
                                           std::ranges::max(lane.limits, {}, &SpeedStep::limit).limit)));
        if (lane.kind == CorridorKind::Connector) {
            addFact(tr("Turn"), TrafficWords::of(lane.turn));
            addFact(tr("Right of way"), TrafficWords::of(lane.precedence));
        }
        if (lane.signal)
            addFact(tr("Signal group"), TrafficWords::of((*streets)[lane.signal].name));
        addFact(tr("Conflicts"), QString::number(lane.conflicts.size()));
        if (!lane.bays.empty())
            addFact(tr("Parking spaces"), QString::number(lane.bays.size()));
    }

    /// `timeIn` finds the row's value in a plan.
    void addPlanRow(const QString &section, std::string_view element, std::string_view attribute,
                    SignalPlan plan, const std::function<Tick &(SignalPlan &)> &timeIn)
    {
        const std::string value = formatNumber(toSeconds(timeOf(timeIn(plan))));
        const xml::Field &field = *projectSchema().kindNamed(element).field(attribute);
        addRow(section, element, attribute, value,
               [plan, timeIn, &field](const Project &project, const std::string &text) {
                   if (const std::optional<Problem> problem = field.check(text))
                       throw Refusal(*problem);
                   SignalPlan changed = plan;
                   timeIn(changed) = toTicks(parseFinite(text).value_or(0.0));
                   return authoring::setSignalPlan(project, changed);
               });
    }

    void addSignals(const ElementRef &subject)
    {
        const std::optional<JunctionSignals> junction = signalsOf(m_project, m_history, subject);
        if (!junction)
            return;
        const SignalPlan &plan = junction->plan;
        const bool isWritten = !junction->written.path.empty();
        if (const Element element = authoring::find(m_project, junction->written))
            m_form.sources.insert(element.location());
        if (isWritten)
            m_form.commands.append("signals.reset");
        m_form.commands += plan.phases.empty() ? QStringList{"signals.on"}
                                               : QStringList{"intervene.signal", "view.plots", "signals.off"};
        if (plan.phases.empty()) {
            m_form.note = tr("No signals are at work here. Traffic goes by right of way.");
            return;
        }
        m_form.note =
            isWritten ? tr("The signals follow your plan.") : tr("The signals follow an inferred plan.");
        addPlanRow(tr("Signals"), "SignalPlan", "offset", plan,
                   [](SignalPlan &own) -> Tick & { return own.offset; });
        for (std::size_t i = 0; i < plan.phases.size(); ++i) {
            for (const auto &[attribute, member] : {std::pair{"green", &Phase::green},
                                                    {"amber", &Phase::amber},
                                                    {"clearance", &Phase::clearance}})
                addPlanRow(tr("Phase %1").arg(i + 1), "Phase", attribute, plan,
                           [i, time = member](SignalPlan &own) -> Tick & { return own.phases[i].*time; });
        }
    }

    Form &m_form;
    const Project &m_project;
    const History &m_history;
};

} // namespace

Form trafficFormFor(const Project &project, const History &history, const ElementRef &subject)
{
    Form form;
    TrafficFormBuilder(form, project, history).addSubject(subject);
    return form;
}

void addTrafficTo(Form &form, const Project &project, const History &history, const ElementRef &subject)
{
    TrafficFormBuilder(form, project, history).addToElement(subject);
}

} // namespace twinlane
