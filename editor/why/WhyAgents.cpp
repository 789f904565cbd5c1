#include "editor/why/WhyAgents.h"

#include "core/analysis/Proximity.h"
#include "core/analysis/Waiting.h"
#include "core/history/Picking.h"
#include "core/traffic/Posing.h"
#include "viewer/Subject.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using Markup = Explanation::Markup;

struct Why {
    Q_DECLARE_TR_FUNCTIONS(WhyAgents)
};

void explainSignal(Explanation &text, const Markup &who, const Wait &wait, Time time, bool isStopping)
{
    if (!wait.signal) {
        text.say(Why::tr("%1 stops for a signal."), who);
        return;
    }
    const TrafficModel &model = *text.history().traffic();
    const std::string &junction = (*model.streets)[(*model.streets)[wait.signal].junction].id;
    const LightCycle &light = model.lights[wait.signal.index()];
    const Markup signal = text.link(Why::tr("the signal at junction %1").arg(toQt(junction)),
                                    {{subjectRef(Subject::Signals, junction)}});
    const Tick now = tickAt(time);
    if (light.at(now) == Light::Green)
        text.say(Why::tr("%1 will not get through %2 on this green."), who, signal);
    else if (const Tick green = light.next(Light::Green, now); green == never)
        text.say(Why::tr("%1 stops for %2, which never turns green."), who, signal);
    else
        text.say(isStopping ? Why::tr("%1 stops for %2, which turns green at %3.")
                            : Why::tr("%1 is heading for %2, which turns green at %3."),
                 who, signal, text.moment(timeOf(green)));
}

void explainObstacle(Explanation &text, const Markup &who, const Wait &wait, Time time)
{
    const bool needsGap = wait.hindrance == Hindrance::LaneChange;
    if (!wait.blockage && !wait.other) {
        text.say(needsGap ? Why::tr("%1 must change lanes, and waits for a gap.")
                          : Why::tr("%1 brakes for something in its way."),
                 who);
        return;
    }
    const Blockage *blockage =
        wait.blockage ? &text.history().traffic()->settings->blockages[*wait.blockage] : nullptr;
    const Markup what =
        blockage ? text.link(blockage->isClosure ? Why::tr("the closure") : Why::tr("the obstacle"),
                             {{blockage->origin.element}})
                 : text.agent(wait.other, time);
    text.say(needsGap ? Why::tr("%1 waits for a gap in the next lane, to get round %2.")
                      : Why::tr("%1 is held up by %2."),
             who, what);
    if (blockage && blockage->period.until != never)
        text.add(Why::tr("That ends at %1."), text.moment(timeOf(blockage->period.until)));
}

/// The order of the user's that is in force, if any.
bool explainOrder(Explanation &text, const Markup &who, AgentId agent, Time time)
{
    const History &history = text.history();
    const std::string name = nameAt(history, agent, time);
    const Intervention *speed = nullptr;
    const Intervention *wheel = nullptr;
    for (const Intervention &own : history.inputs().interventions) {
        if (own.time > time || own.agent != name)
            continue;
        if (const auto *order = std::get_if<SpeedOrder>(&own.deed))
            speed = order->speed ? &own : nullptr;
        else if (const auto *hands = std::get_if<WheelOrder>(&own.deed))
            wheel = hands->inputs ? &own : nullptr;
    }
    if (wheel)
        text.say(Why::tr("%1 is %2."), who, text.link(Why::tr("driven by hand"), {{wheel->origin.element}}));
    else if (speed)
        text.say(
            Why::tr("%1 has been %2."), who,
            text.link(
                Why::tr("set to %1").arg(Words::speed(std::get<SpeedOrder>(speed->deed).speed.value_or(0.0))),
                {{speed->origin.element}}));
    return wheel || speed;
}

/// Whether the agent brakes by its schedule. A decision notes one hindrance for several seconds, so a touch
/// of the brake among them may have none.
bool explainSlowing(Explanation &text, const Markup &who, const AgentSample &agent, Time time)
{
    const std::optional<Trail> trail = text.history().trailAt(agent.id, time);
    if (!trail || agent.acceleration > -0.5)
        return false;
    const auto limitAt = [&](Distance distance) {
        const CorridorPlace place = placeOnWay(trail->schedule, distance);
        return (*text.history().traffic()->streets)[place.corridor].limitAt(place.offset);
    };
    const Progress now = trail->schedule.at(tickAt(time));
    for (Distance ahead = now.distance; ahead < now.reach() + toDistance(5); ahead += toDistance(1)) {
        if (const SpeedStep step = limitAt(ahead);
            step.limit < std::min(now.speed, limitAt(now.distance).limit)) {
            text.say(step.isBend ? Why::tr("%1 slows down for a bend.")
                                 : Why::tr("%1 slows down for a lower speed limit."),
                     who);
            return true;
        }
    }
    text.say(Why::tr("%1 brakes, for a cause that its plan has not noted."), who);
    return true;
}

void explainWait(Explanation &text, const Markup &who, const Wait &wait, const Frame &frame)
{
    const Time time = std::min(frame.time, text.history().end());
    const auto other = [&] { return text.agent(wait.other, time); };
    const bool stands = frame.find(wait.agent)->speed == 0.0;
    switch (wait.hindrance) {
    case Hindrance::None:
        if (wait.release == Wait::Release::PullsAway)
            text.say(Why::tr("%1 is speeding up."), who);
        else if (wait.release == Wait::Release::GoesFirst)
            text.say(Why::tr("%1 has waited for a gap, and now goes first."), who);
        else if (!explainOrder(text, who, wait.agent, time)
                 && !explainSlowing(text, who, *frame.find(wait.agent), time))
            text.say(stands ? Why::tr("%1 stands, with nothing in its way.")
                            : Why::tr("%1 has nothing in its way."),
                     who);
        return;
    case Hindrance::Leader:
        text.say(stands ? Why::tr("%1 stands behind %2.") : Why::tr("%1 follows %2."), who, other());
        return;
    case Hindrance::Signal:
        explainSignal(text, who, wait, time, stands || frame.find(wait.agent)->acceleration < 0.0);
        return;
    case Hindrance::StopSign:
        text.say(Why::tr("%1 stops for a stop sign."), who);
        return;
    case Hindrance::Lock:
        text.say(stands ? Why::tr("%1 waits for a lock that %2 holds on its way.")
                        : Why::tr("%1 slows down for a lock that %2 holds on its way."),
                 who, other());
        return;
    case Hindrance::RightOfWay:
        text.say(stands ? Why::tr("%1 waits for a gap: %2 has the right of way.")
                        : Why::tr("%1 slows down: %2 has the right of way."),
                 who, other());
        return;
    case Hindrance::Room:
        if (wait.other)
            text.say(Why::tr("%1 keeps the junction clear: there is no room behind %2."), who, other());
        else
            text.say(Why::tr("%1 keeps the junction clear: there is no room beyond it."), who);
        return;
    case Hindrance::Obstacle:
    case Hindrance::LaneChange:
        explainObstacle(text, who, wait, time);
        return;
    case Hindrance::Parking:
        text.say(Why::tr("%1 is parking, or parked."), who);
        return;
    case Hindrance::Crash:
        text.say(Why::tr("%1 has crashed."), who);
        return;
    }
}

} // namespace

void explainWaiting(Explanation &text, const Frame &frame, AgentId agent)
{
    const std::vector<Wait> chain = chainOfWaits(text.history(), frame, agent);
    if (chain.empty())
        return;
    const Markup it = Explanation::plain(Why::tr("It"));
    if (chain.front().hindrance != Hindrance::None)
        explainOrder(text, it, agent, frame.time);
    explainWait(text, it, chain.front(), frame);
    // Those in a queue go without saying, unless they are its head.
    const auto nameOfLink = [&](std::size_t i) { return text.agent(chain[i].agent, frame.time); };
    std::size_t untold = 1;
    std::size_t told = 0;
    for (std::size_t i = 1; i < chain.size(); ++i) {
        if (i + 1 < chain.size() && (chain[i].hindrance == Hindrance::Leader || told >= 2))
            continue;
        if (i == untold + 1)
            explainWait(text, nameOfLink(untold), chain[untold], frame);
        else if (i > untold)
            text.say(Why::tr("%1 is held back by %2, through %3 more."), nameOfLink(untold), nameOfLink(i),
                     Explanation::plain(QString::number(i - untold - 1)));
        explainWait(text, nameOfLink(i), chain[i], frame);
        untold = i + 1;
        ++told;
    }
    // A ring in which somebody moves is coming apart already.
    if (const auto ring = std::ranges::find(chain, chain.back().other, &Wait::agent);
        ring != chain.end() && std::ranges::all_of(ring, chain.end(), [&](const Wait &wait) {
            return frame.find(wait.agent)->speed == 0.0;
        }))
        text.say(Why::tr("So they wait for each other in a ring."));
}

std::optional<Incident> selectedIncident(Session &session)
{
    const Playback &playback = session.playback();
    const std::vector<std::string> names = session.selectedAgents();
    if (names.size() != 2)
        return std::nullopt;
    const std::set pair{agentNamed(playback.history(), names[0]), agentNamed(playback.history(), names[1])};
    std::vector<Incident> theirs = consolidated({}, playback.history().collisions());
    std::ranges::copy_if(playback.findings().incidents, std::back_inserter(theirs),
                         std::mem_fn(&Incident::isNearMiss));
    std::erase_if(
        theirs, [&](const Incident &own) { return !pair.contains(own.first) || !pair.contains(own.second); });
    if (theirs.empty())
        return std::nullopt;
    return std::ranges::min(
        theirs, {}, [&](const Incident &own) { return std::chrono::abs(own.time - playback.time()); });
}

void explainIncident(Explanation &text, const Incident &incident)
{
    const Markup first = text.agent(incident.first, incident.time);
    const Markup second = text.agent(incident.second, incident.time);
    const Markup seconds = Explanation::plain(Words::number(incident.value, 2));
    if (incident.kind == Incident::Kind::Collision)
        text.say(Why::tr("%1 and %2 collide at %3."), first, second,
                 Explanation::plain(Words::speed(incident.value)));
    else if (incident.kind == Incident::Kind::CloseCall)
        text.say(Why::tr("At their speeds, %1 and %2 would collide in %3 s."), first, second, seconds);
    else
        text.say(Why::tr("%1 and %2 cross the same spot %3 s apart."), first, second, seconds);
    for (const AgentId id : {incident.first, incident.second}) {
        const AgentSample agent = text.history().sampleAt(id, incident.time);
        if (agent.status != AgentStatus::Absent)
            text.note(Why::tr("%1: %2, at %3"), Explanation::plain(toQt(text.history().nameOf(agent))),
                      Explanation::plain(Words::of(text.history().bodyOf(agent).kind)),
                      Explanation::plain(Words::speed(agent.speed)));
    }
}

void explainProximity(Explanation &text, AgentId first, AgentId second, Time time)
{
    constexpr std::chrono::seconds horizon(10);
    const Journey a(text.history(), first, time, time + horizon);
    const Journey b(text.history(), second, time, time + horizon);
    const auto secondsOf = [](double value) {
        return Explanation::plain(std::isfinite(value) ? Why::tr("%1 s").arg(Words::fixed(value, 1))
                                                       : Why::tr("none"));
    };
    if (const double gap = gapBetween(a, b, 0); std::isfinite(gap))
        text.say(Why::tr("Gap %1 m, headway %2, TTC %3"), Explanation::plain(Words::fixed(gap, 1)),
                 secondsOf(headwayBetween(a, b, 0)), secondsOf(timeToCollision(a, b, 0, toSeconds(horizon))));
    else
        text.say(Why::tr("They are not both in the scene."));
}

} // namespace twinlane
