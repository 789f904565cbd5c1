#include "core/history/Picking.h"

namespace twinlane {

AgentId pickAgent(const std::vector<AgentSample> &agents, const Scenario &scenario, const Ray &ray,
                  double tolerance)
{
    AgentId first;
    std::pair least(true, infinity); // A true hit beats one that needs the tolerance.
    for (const AgentSample &agent : agents) {
        const Vec3 origin = agent.pose.toLocal(ray.origin);
        const Ray local{origin, agent.pose.toLocal(ray.at(1.0)) - origin};
        const Bounds box = scenario[agent.id].body.box.bounds();
        const std::pair hit(box.distanceAlong(local) == infinity,
                            box.grown(origin.length() * tolerance).distanceAlong(local));
        if (hit < least) {
            least = hit;
            first = agent.id;
        }
    }
    return first;
}

} // namespace twinlane
