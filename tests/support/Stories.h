#pragma once

#include "tests/support/Samples.h"

// Small scenarios, as XML.

namespace twinlane::test {

std::string car(const std::string &name);
std::string lanePosition(int lane, double s, const std::string &road = "1");
std::string teleport(const std::string &position);
/// `inner` within elements of these names, outermost first and separated by '/'.
std::string within(const std::string &names, const std::string &inner);
std::string worldPosition(double x, double y);
/// By default a step.
std::string speedTo(const std::string &speed,
                    const std::string &dynamics = "dynamicsShape='step' dynamicsDimension='time' value='0'");
std::string startOf(const std::string &entity, const std::string &position, double speed,
                    const std::string &moreActions = "");

std::string byValue(const std::string &test, const std::string &edge = "none", double delay = 0);
std::string byEntity(const std::string &entities, const std::string &test, const std::string &rule = "any");
std::string atTime(const std::string &rule, double time, const std::string &edge = "none", double delay = 0);
std::string whenElement(const std::string &type, const std::string &name, const std::string &state);
/// One group of conditions. Without any, there is no trigger.
std::string trigger(const std::string &tag, const std::string &conditions);

/// An event of one action, which is named like it.
std::string storyEvent(const std::string &name, const std::string &action, const std::string &conditions,
                       const std::string &attributes = "priority='parallel'");
std::string group(const std::string &actor, const std::string &events, int count = 1);
std::string story(const std::string &groups, const std::string &actTriggers = "");

/// What Sample takes for its roads, from a whole file.
std::string roadsIn(const std::string &openDriveText);

/// Cars A and B, each 4 m by 2 m about its reference point, on a straight road "1" of a kilometre.
struct Sample {
    std::string init = startOf("A", lanePosition(-1, 10), 10) + startOf("B", lanePosition(-2, 110), 0);
    std::string stories;
    std::string parameters;
    std::string roads = road("1", 1000, geometry("<line/>", 1000));
    std::string declarations; ///< After the parameters.
    std::string signalControllers;
    std::string moreEntities;

    std::string text() const;
    Project load(const LoadOptions &options = {}) const;
};

/// The seconds at which the element of this name and level made the transition.
std::vector<double> timesOf(const History &history, const std::string &name, Transition transition,
                            StoryLevel level = StoryLevel::Event);

/// Car A starts the action at time zero, and the run lasts 20 s.
History runAction(const std::string &action, Sample sample = {});
/// When the condition is first true in 20 s, or -1.
double firstTrue(const std::string &condition, Sample sample = {});

inline constexpr AgentId carA(0);
inline constexpr AgentId carB(1);

} // namespace twinlane::test
