#include "core/base/DateTime.h"
#include "core/openscenario/ActionReaders.h"
#include "core/openscenario/OpenScenarioSchema.h"

namespace twinlane::openscenario {

Time readDateTime(const Element &element, const Reading &reading)
{
    const std::string text = reading.fields(element).text("dateTime");
    if (const std::optional<Time> time = parseDateTime(text))
        return *time;
    reading.problems().error(
        Message("value.date-time", "dateTime is '%1', but must look like 2025-06-21T12:00:00"),
        element.location(), {text});
    throw GiveUp();
}

Action readEnvironment(const Element &element, const Reading &reading)
{
    const Definition environment = reading.defineChild(element, "Environment");
    const Reading inner = reading.within(*environment.scope);
    EnvironmentAction action;
    const Element weather = environment.element.child("Weather");
    const Element clock = environment.element.child("TimeOfDay");
    for (const Element &part :
         {clock, weather, weather.child("Sun"), weather.child("Fog"), weather.child("Precipitation"),
          weather.child("Wind"), environment.element.child("RoadCondition")}) {
        for (const auto &[name, written] : part.attributes()) {
            if (schema().fieldOf(part, name))
                action.values.push_back(
                    {std::string(part.name()) + '.' + std::string(name), inner.fields(part).text(name)});
        }
    }
    if (clock)
        action.timeOfDay = {readDateTime(clock, inner), inner.fields(clock).boolean("animation")};
    return action;
}

} // namespace twinlane::openscenario
