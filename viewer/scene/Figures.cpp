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

void simplifyCrowd(std::vector<Figure> &figures, const Frustum &view)
{
    std::vector<std::pair<double, Figure *>> shaped;
    for (Figure &figure : figures) {
        const double pixels =
            std::max(figure.body.box.length, figure.body.box.height) / view.pixelAt(figure.pose.position);
        figure.isPlain = figure.isCrowd && pixels < leastShapedPixels;
        if (figure.isCrowd && !figure.isPlain)
            shaped.emplace_back(pixels, &figure);
    }
    std::ranges::sort(shaped, std::greater());
    for (std::size_t i = maxShapedAgents; i < shaped.size(); ++i)
        shaped[i].second->isPlain = true;
}

} // namespace

std::vector<Figure> figuresOf(const Playback &playback, const Frustum &view, const Highlight &selected,
                              const Highlight &hovered, bool labelsEntities)
{
    const History &history = playback.history();
    const Frame &frame = playback.frame();
    std::map<AgentId, float> highlights;
    for (const std::string &name : hovered.agents)
        highlights[sampleNamed(history, name, frame.time).id] = 0.45F;
    for (const std::string &name : selected.agents)
        highlights[sampleNamed(history, name, frame.time).id] = 1.0F;
    const bool areNamed = labelsEntities && history.scenario().entities.size() <= maxLabelledEntities;

    std::vector<Figure> figures;
    for (const AgentSample &agent : frame.agents) {
        const bool isAmbient = history.isAmbient(agent.id);
        if (isAmbient && !view.sees(agent.pose.position, envelopeOf(Gauge::Large).length))
            continue;
        if ((agent.looks & looks::hidden) != 0 && !highlights.contains(agent.id))
            continue;
        Figure figure{history.bodyOf(agent), drawnPose(agent, history.network()),
                      isAmbient ? QColor(traffic::colorOf(agent.id))
                                : playback.colors().of(history.scenario()[agent.id].name),
                      stateOf(agent, frame.time, isAmbient)};
        if (const auto highlight = highlights.find(agent.id); highlight != highlights.end())
            figure.highlight = highlight->second;
        figure.isCrowd = isAmbient && figure.highlight == 0.0F;
        if (!figure.isCrowd)
            figure.label = labelOf(history, agent, figure.highlight > 0.0F, areNamed);
        figures.push_back(std::move(figure));
    }
    simplifyCrowd(figures, view);
    return figures;
}

std::vector<Figure> ghostsOf(const Playback &playback, const Frustum &view, const Highlight &selected)
{
    constexpr double apart = 0.25;
    std::vector<Figure> ghosts;
    for (const AgentSample &agent : playback.ghostFrame().agents) {
        const ReferenceRun &reference = *playback.reference();
        if (!view.sees(agent.pose.position, envelopeOf(Gauge::Large).length))
            continue;
        const AgentSample *own =
            playback.frame().find(counterpartOf(agent.id, reference.history, playback.history()));
        if (own && (own->pose.position - agent.pose.position).length() < apart)
            continue;
        const std::string name = reference.history.nameOf(agent);
        Figure &ghost = ghosts.emplace_back(Figure{.body = reference.history.bodyOf(agent),
                                                   .pose = drawnPose(agent, reference.history.network()),
                                                   .color = traffic::branch,
                                                   .isGhost = true});
        ghost.color.setAlphaF(0.45F);
        ghost.isCrowd =
            reference.history.isAmbient(agent.id) && std::ranges::count(selected.agents, name) == 0;
        if (!ghost.isCrowd)
            ghost.label = QCoreApplication::translate("Viewport", "%1 in %2", "an agent in another run")
                              .arg(toQt(name), reference.name);
    }
    simplifyCrowd(ghosts, view);
    std::erase_if(ghosts, std::mem_fn(&Figure::isPlain)); // A dot would pass for an agent.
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
