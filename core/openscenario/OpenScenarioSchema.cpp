#include "core/openscenario/OpenScenarioSchema.h"

#include "core/openscenario/schema/Kinds.h"

namespace twinlane::openscenario {

const xml::Schema &schema()
{
    static const xml::Schema all({fileKinds(), distributionKinds(), entityKinds(), positionKinds(),
                                  pathKinds(), motionKinds(), controlKinds(), appearanceKinds(),
                                  globalActionKinds(), environmentKinds(), trafficKinds(), storyKinds(),
                                  conditionKinds()});
    return all;
}

Field valueField(ParameterType type)
{
    constexpr double most = std::numeric_limits<double>::max();
    switch (type) {
    case ParameterType::Number:
        return number("value").within(-most, most);
    case ParameterType::Integer:
        return integer("value").within(-most, most);
    case ParameterType::Unsigned:
        return integer("value").within(0, most);
    case ParameterType::Boolean:
        return boolean("value");
    case ParameterType::Text:
        break;
    }
    return text("value");
}

} // namespace twinlane::openscenario
