#include "core/analysis/Waiting.h"
#include "core/history/Picking.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/overlays/Overlays.h"

namespace twinlane {

void drawWaits(Pen &pen, const TrafficView &view)
{
    if (view.selected.agents.size() != 1)
        return;
    const std::vector<Wait> chain =
        chainOfWaits(view.history, view.frame, agentNamed(view.history, view.selected.agents.front()));
    const auto roofOf = [&view](AgentId id) -> std::optional<Vec3> {
        const AgentSample *agent = view.frame.find(id);
        if (!agent)
            return std::nullopt;
        const Box box = view.history.bodyOf(*agent).box;
        return agent->pose.toWorld({box.center.x, box.center.y, box.height});
    };
    std::optional<Vec3> root;
    for (const Wait &wait : chain) {
        const std::optional<Vec3> from = roofOf(wait.agent);
        const std::optional<Vec3> to = wait.other ? roofOf(wait.other) : wait.place;
        if (!from || !to)
            continue;
        pen.link(*from, *to, {traffic::waiting, 0.95F, 0.14, 2.0});
        root = to;
    }
    if (root && (chain.size() > 1 || chain.front().place))
        pen.ring(*root, std::max(1.2, 7 * pen.view().pixelAt(*root)), {traffic::waiting, 0.95F, 0.16, 2.0});
}

} // namespace twinlane
