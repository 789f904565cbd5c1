#include "core/authoring/Weather.h"

#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/world/Daylight.h"
#include "core/xml/Blank.h"
#include "core/xml/Tree.h"

namespace twinlane::authoring {

namespace {

using xml::Element;

constexpr double clearVisualRange = 100'000.0;
constexpr double heaviestOfVersionOne = 25.0; ///< In mm/h, as Weather::set() reads it.
constexpr int frictionDecimals = 3;

Element storyboardOf(const Project &project)
{
    return project.documents.root(project.scenarioFile).child("Storyboard");
}

std::vector<Element> startActionsOf(const Project &project)
{
    return storyboardOf(project).child("Init").descendants("EnvironmentAction");
}

std::string impliedFriction(Weather weather)
{
    weather.frictionScale.reset();
    return formatRounded(weather.friction(), frictionDecimals);
}

/// Changes a copy of the <Environment>.
class EnvironmentWriter
{
public:
    explicit EnvironmentWriter(const Project &project)
        : m_project(project),
          m_version(project.scenario->minorVersion),
          m_blanks{&openscenario::schema(), m_version},
          m_element(startEnvironmentOf(project)),
          m_tree(m_element ? xml::copyOf(m_element) : m_blanks.element("EnvironmentAction", "Environment")),
          m_writesAll(!m_element && m_version == 0)
    {
        if (!m_element)
            xml::set(m_tree, "name", "Weather");
    }

    Change write(const StartWeather &wanted)
    {
        const StartWeather before = startWeatherOf(m_project);
        if (wanted == before)
            return {};
        if (m_writesAll || wanted.dateTime != before.dateTime)
            writeClock(wanted.dateTime);
        writeAir(before.weather, wanted.weather);
        writeRoad(before.weather, wanted.weather);
        if (m_element) {
            for (const xml::Splice &splice : xml::rewrite(m_element, m_tree))
                m_change.add(m_element, splice);
        } else {
            insertAction();
        }
        return m_change;
    }

private:
    /// Makes the elements on the path that are missing.
    void set(std::initializer_list<std::string_view> path, std::string_view attribute,
             const std::string &value)
    {
        Element written = m_element;
        for (const std::string_view name : path)
            written = written.child(name);
        if (written.value(attribute).starts_with('$') && governingParameter(written, attribute))
            m_change.add(setValue(written, attribute, value));
        else
            xml::set(partAt(path), attribute, value);
    }

    xml::Tree &partAt(std::initializer_list<std::string_view> path)
    {
        xml::Tree *part = &m_tree;
        for (const std::string_view name : path) {
            xml::Tree *child = xml::findChild(*part, name);
            part =
                child ? child : &xml::addChild(*part, m_blanks.element(part->name, name), *m_blanks.schema);
        }
        return *part;
    }

    void writeClock(std::string dateTime)
    {
        if (dateTime.empty() && m_version > 0) {
            xml::takeChildren(m_tree, "TimeOfDay");
            return;
        }
        dateTime = dateTime.empty() ? "2025-03-20T12:00:00" : dateTime;
        const std::optional<Time> time = localTimeOf(dateTime);
        if (!time)
            throw Refusal(
                Message("value.date-time", "dateTime is '%1', but must look like 2025-06-21T12:00:00"), {},
                {dateTime});
        set({"TimeOfDay"}, "dateTime", dateTime);
        if (!xml::childOf(xml::childOf(m_tree, "Weather"), "Sun").name.empty()) {
            set({"Weather", "Sun"}, "azimuth", formatRounded(sunAt(*time).azimuth, 3));
            set({"Weather", "Sun"}, "elevation", formatRounded(sunAt(*time).elevation, 3));
        }
    }

    void writeAir(const Weather &before, const Weather &wanted)
    {
        if (m_writesAll || wanted.visibility != before.visibility)
            set({"Weather", "Fog"}, "visualRange",
                formatNumber(std::min(wanted.visibility, clearVisualRange)));
        if (m_writesAll || wanted.precipitation != before.precipitation)
            set({"Weather", "Precipitation"}, "precipitationType",
                std::array{"dry", "rain", "snow"}.at(static_cast<std::size_t>(wanted.precipitation)));
        if (!m_writesAll && wanted.intensity == before.intensity)
            return;
        if (m_version > 0) {
            set({"Weather", "Precipitation"}, "precipitationIntensity", formatNumber(wanted.intensity));
            xml::unset(partAt({"Weather", "Precipitation"}), "intensity");
        } else if (wanted.intensity <= heaviestOfVersionOne) {
            set({"Weather", "Precipitation"}, "intensity",
                formatRounded(wanted.intensity / heaviestOfVersionOne, 6));
        } else {
            throw Refusal(Message("edit.too-heavy", "OpenSCENARIO 1.0 cannot state more than 25 mm/h"), {});
        }
    }

    void writeRoad(const Weather &before, const Weather &wanted)
    {
        const xml::Tree &road = xml::childOf(m_tree, "RoadCondition");
        const bool isBare = road.attributes.size() <= 1 && road.children.empty();
        const bool isOnlyAction = startActionsOf(m_project).size() == (m_element ? 1U : 0U);
        if (wanted.frictionScale) {
            if (m_writesAll || wanted.frictionScale != before.frictionScale)
                set({"RoadCondition"}, "frictionScaleFactor", formatNumber(*wanted.frictionScale));
        } else if (m_version > 0 && isBare && isOnlyAction) {
            xml::takeChildren(m_tree, "RoadCondition");
        } else if (m_version == 0 || before.frictionScale) { // It cannot be left unsaid.
            set({"RoadCondition"}, "frictionScaleFactor", impliedFriction(wanted));
        }
        if (wanted.isRoadWet != before.isRoadWet && m_version >= 2) {
            set({"RoadCondition"}, "wetness", wanted.isRoadWet ? "moist" : "dry");
            if (!wanted.frictionScale)
                set({"RoadCondition"}, "frictionScaleFactor", impliedFriction(wanted));
        }
    }

    void insertAction()
    {
        std::vector<std::string> path{"Storyboard", "Init", "Actions", "GlobalAction", "EnvironmentAction"};
        Element parent = m_project.documents.root(m_project.scenarioFile);
        for (; path.front() != "GlobalAction" && parent.child(path.front()); path.erase(path.begin()))
            parent = parent.child(path.front());
        m_change.add(parent, xml::insertChild(parent, xml::nested(path, m_tree), *m_blanks.schema));
    }

    const Project &m_project;
    int m_version;
    xml::Blanks m_blanks;
    Element m_element;
    xml::Tree m_tree;
    bool m_writesAll; ///< A new environment of 1.0 must state everything.
    Change m_change;
};

} // namespace

StartWeather startWeatherOf(const Project &project)
{
    StartWeather start;
    for (const StoryElementId id : project.scenario->init) {
        const auto *action = std::get_if<EnvironmentAction>(&(*project.scenario)[id].action);
        for (const NamedValue &each : action ? action->values : std::vector<NamedValue>()) {
            start.weather.set(each.name, each.value);
            if (each.name == "TimeOfDay.dateTime")
                start.dateTime = each.value;
        }
    }
    std::optional<double> &stated = start.weather.frictionScale;
    if (project.scenario->minorVersion == 0 && stated == parseFinite(impliedFriction(start.weather)))
        stated.reset();
    return start;
}

Element startEnvironmentOf(const Project &project)
{
    const std::vector<Element> actions = startActionsOf(project);
    return actions.empty() ? Element() : actions.back().child("Environment");
}

Change setStartWeather(const Project &project, const StartWeather &wanted)
{
    return EnvironmentWriter(project).write(wanted);
}

} // namespace twinlane::authoring
