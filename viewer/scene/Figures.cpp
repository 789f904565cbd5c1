#include "viewer/scene/Figures.h"

#include "core/history/Picking.h"
#include "core/history/RobotQueries.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/look/Words.h"
#include "viewer/scenery/PathMesh.h"

namespace twinlane {

namespace {

constexpr std::size_t maxLabelledEntities = 60;
constexpr std::size_t maxShapedAgents = 400;
constexpr double leastShapedPixels = 11.0;

QVector4D stateOf(const AgentSample &agent, Time time, bool isAmbient)
{
    const double seconds = toSeconds(time) + (isAmbient ? static_cast<double>(agent.id.index()) * 0.37 : 0.0);
    const bool blinks = std::fmod(seconds, 0.7) < 0.4;
    const bool brakes = agent.acceleration * agent.speed < -0.5 * std::abs(agent.speed)
                        || (isAmbient && agent.status == AgentStatus::Waiting);
    const auto lamp = [&](std::uint8_t switched, bool lit) {
        return lit || (agent.looks & switched) != 0 ? 1.0F : 0.0F;
    };
    return {lamp(looks::brakeLamp, brakes),
            lamp(looks::leftLamp, blinks && agent.indicator == Indicator::Left),
            lamp(looks::rightLamp, blinks && agent.indicator == Indicator::Right),
            static_cast<float>(std::min(std::abs(agent.speed), 1.0) * std::sin(seconds * 6))};
}

QString labelOf(const History &history, const AgentSample &agent, bool isHighlighted, bool isNamed)
{
    const QString name = toQt(history.nameOf(agent));
    if (agent.status == AgentStatus::Crashed)
        return QCoreApplication::translate("Viewport", "%1 · collision").arg(name);
    if (isHighlighted)
        return name + ' ' + Words::speed(agent.speed);
    return isNamed ? name : QString();
}

/// Tells how large a run's agents appear in a view, without looking up each one's body.
class Sizer
{
public:
    Sizer(const History &history, const Frustum &view) : m_history(history), m_view(view)
    {
        for (const Archetype &archetype : history.inputs().traffic->archetypes)
            m_bodies.push_back(archetype.body());
    }

    [[nodiscard]] bool sees(const AgentSample &agent) const
    {
        return m_view.sees(agent.pose.position, envelopeOf(Gauge::Large).length);
    }
    [[nodiscard]] double pixelsOf(const AgentSample &agent) const
    {
        const Box &box = bodyOf(agent).box;
        return std::max(box.length, box.height) / m_view.pixelAt(agent.pose.position);
    }
    /// With a margin, since an agent's size changes a little as it is placed exactly.
    [[nodiscard]] bool mayHaveShape(const AgentSample &agent) const
    {
        return pixelsOf(agent) > 0.9 * leastShapedPixels && sees(agent);
    }

    /// Seen from a street, thousands lie on one line there, and would only be noise.
    [[nodiscard]] bool isOnHorizon(const AgentSample &agent) const
    {
        return m_view.pixelAt(agent.pose.position) > std::max(1.2, 20 * m_view.pixel());
    }

    [[nodiscard]] PlainFigure plainOf(const AgentSample &agent) const
    {
        const Body &body = bodyOf(agent);
        const double pixel = m_view.pixelAt(agent.pose.position);
        const bool isSmall = !isVehicle(body.kind);
        const auto heading = static_cast<float>(agent.pose.heading);
        const QVector2D forward(std::cos(heading), std::sin(heading));
        const auto atLeast = [pixel](double metres, double pixels) {
            return static_cast<float>(std::max(metres, pixels * pixel));
        };
        return {agent.pose.position + Vec3{forward.x(), forward.y()} * body.box.center.x,
                forward,
                {atLeast(body.box.length, isSmall ? 2.0 : 4.0), atLeast(body.box.width, isSmall ? 2.0 : 3.0),
                 atLeast(body.box.height, 2.0)},
                traffic::colorOf(agent.id)};
    }

private:
    [[nodiscard]] const Body &bodyOf(const AgentSample &agent) const
    {
        if (const CastMember *member = m_history.castOf(agent.id))
            return member->body;
        return m_history.isAmbient(agent.id) ? m_bodies[agent.archetype]
                                             : m_history.scenario()[agent.id].body;
    }

    const History &m_history;
    const Frustum &m_view;
    std::vector<Body> m_bodies; ///< By archetype.
};

/// Takes out all but the largest, and returns those that it took.
std::vector<const AgentSample *> takeSurplus(std::vector<const AgentSample *> &crowd, const Sizer &sizer)
{
    if (crowd.size() <= maxShapedAgents)
        return {};
    const auto firstSurplus = crowd.begin() + maxShapedAgents;
    std::ranges::nth_element(crowd, firstSurplus, std::greater(),
                             [&sizer](const AgentSample *agent) { return sizer.pixelsOf(*agent); });
    std::vector<const AgentSample *> surplus(firstSurplus, crowd.end());
    crowd.erase(firstSurplus, crowd.end());
    return surplus;
}

} // namespace

const Frame &frameIn(const Playback &playback, const Frustum &view)
{
    const Sizer sizer(playback.history(), view);
    return playback.roughFrame([&sizer](const AgentSample &agent) { return sizer.mayHaveShape(agent); });
}

Figures figuresOf(const Playback &playback, const Frustum &view, const Highlight &selected,
                  const Highlight &hovered, bool labelsEntities)
{
    const History &history = playback.history();
    const Frame &frame = playback.roughFrame();
    std::map<AgentId, float> highlights;
    for (const std::string &name : hovered.agents)
        highlights[sampleNamed(history, name, frame.time).id] = 0.45F;
    for (const std::string &name : selected.agents)
        highlights[sampleNamed(history, name, frame.time).id] = 1.0F;
    const bool areNamed = labelsEntities && history.scenario().entities.size() <= maxLabelledEntities;

    Figures figures;
    const auto addFigure = [&](const AgentSample &agent, float highlight) {
        const bool isAmbient = history.isAmbient(agent.id);
        const bool isCrowd = isAmbient && highlight == 0.0F;
        figures.shaped.push_back({history.bodyOf(agent), drawnPose(agent, history.network()),
                                  isAmbient ? QColor(traffic::colorOf(agent.id))
                                            : playback.colors().of(history.scenario()[agent.id].name),
                                  stateOf(agent, frame.time, isAmbient),
                                  isCrowd ? QString() : labelOf(history, agent, highlight > 0.0F, areNamed),
                                  false, highlight, isCrowd});
    };
    const Sizer sizer(history, view);
    std::vector<const AgentSample *> shaped;
    figures.plain.reserve(frame.agents.size());
    for (const AgentSample &agent : frame.agents) {
        const bool isAmbient = history.isAmbient(agent.id);
        if (isAmbient && !sizer.sees(agent))
            continue;
        if (const auto highlight = highlights.find(agent.id); highlight != highlights.end())
            addFigure(history.sampleAt(agent.id, frame.time), highlight->second);
        else if ((agent.looks & looks::hidden) != 0)
            continue;
        else if (!isAmbient)
            addFigure(agent, 0.0F);
        else if (sizer.pixelsOf(agent) >= leastShapedPixels)
            shaped.push_back(&agent);
        else if (!sizer.isOnHorizon(agent))
            figures.plain.push_back(sizer.plainOf(agent));
    }
    for (const AgentSample *agent : takeSurplus(shaped, sizer))
        figures.plain.push_back(sizer.plainOf(*agent));
    for (const AgentSample *agent : shaped)
        addFigure(*agent, 0.0F);
    return figures;
}

std::vector<Figure> ghostsOf(const Playback &playback, const Frustum &view, const Highlight &selected)
{
    constexpr double apart = 0.25;
    if (!playback.reference())
        return {};
    const ReferenceRun &reference = *playback.reference();
    const Sizer sizer(reference.history, view);
    std::set<AgentId> chosen;
    for (const std::string &name : selected.agents)
        chosen.insert(sampleNamed(reference.history, name, playback.time()).id);
    const auto isCrowd = [&](const AgentSample &agent) {
        return reference.history.isAmbient(agent.id) && !chosen.contains(agent.id);
    };
    // A small one of the crowd is left out, since a dot would pass for an agent.
    const auto shows = [&](const AgentSample &agent) {
        return (!isCrowd(agent) || sizer.pixelsOf(agent) >= leastShapedPixels) && sizer.sees(agent);
    };
    std::vector<const AgentSample *> named;
    std::vector<const AgentSample *> crowd;
    for (const AgentSample &agent : playback.ghostFrame(shows).agents) {
        if (!shows(agent))
            continue;
        const AgentId counterpart = counterpartOf(agent.id, reference.history, playback.history());
        const AgentSample own =
            counterpart ? playback.history().sampleAt(counterpart, playback.time()) : AgentSample();
        if (own.status == AgentStatus::Absent || (own.pose.position - agent.pose.position).length() >= apart)
            (isCrowd(agent) ? crowd : named).push_back(&agent);
    }
    takeSurplus(crowd, sizer);
    named.insert(named.end(), crowd.begin(), crowd.end());

    std::vector<Figure> ghosts;
    for (const AgentSample *agent : named) {
        Figure &ghost = ghosts.emplace_back(Figure{.body = reference.history.bodyOf(*agent),
                                                   .pose = drawnPose(*agent, reference.history.network()),
                                                   .color = traffic::branch,
                                                   .isGhost = true,
                                                   .isCrowd = isCrowd(*agent)});
        ghost.color.setAlphaF(0.45F);
        if (!ghost.isCrowd)
            ghost.label = QCoreApplication::translate("Viewport", "%1 in %2", "an agent in another run")
                              .arg(toQt(reference.history.nameOf(*agent)), reference.name);
    }
    return ghosts;
}

std::vector<Figure> realRobotsOf(const Playback &playback)
{
    const History &history = playback.history();
    std::vector<Figure> ghosts;
    for (std::size_t i = 0; history.inputs().profiles && i < history.scenario().entities.size(); ++i) {
        const Entity &entity = history.scenario().entities[i];
        const std::optional<Ghost> real = entity.body.kind == AgentKind::Robot
                                              ? ghostAt(history, AgentId(i), playback.time())
                                              : std::nullopt;
        if (!real)
            continue;
        Figure ghost{.body = entity.body, .pose = real->pose, .color = traffic::branch, .isGhost = true};
        ghost.color.setAlphaF(0.6F);
        ghost.body.box.width *= 1.08; // It shows even where the two coincide.
        ghost.body.box.height *= 1.08;
        if ((real->pose.position - history.sampleAt(AgentId(i), playback.time()).pose.position).length()
            > entity.body.box.length / 4)
            ghost.label = QCoreApplication::translate("Viewport", "Real %1").arg(toQt(entity.name));
        ghosts.push_back(std::move(ghost));
    }
    return ghosts;
}

} // namespace twinlane
