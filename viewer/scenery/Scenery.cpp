#include "viewer/scenery/Scenery.h"

#include "viewer/scenery/BankMesh.h"
#include "viewer/scenery/CornerMesh.h"
#include "viewer/scenery/JunctionMesh.h"
#include "viewer/scenery/ObjectMesh.h"
#include "viewer/scenery/PathMesh.h"
#include "viewer/scenery/RoadMesh.h"
#include "viewer/scenery/SignMesh.h"

#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace twinlane {

Scenery buildScenery(const RoadNetwork &network, const std::function<bool()> &isCancelled)
{
    if (network.roads().empty())
        return {};
    const Vec3 size = network.index().bounds().size();
    // In steps, so that an edit at the map's edge leaves the other chunks as they are.
    MeshGrid grid(
        50
        * std::ceil(std::max({150.0, std::sqrt(size.x * size.y) / 20, std::max(size.x, size.y) / 100}) / 50));
    MeshGrid details = grid;
    const double groundLevel = groundLevelOf(network);
    Scenery scenery;
    const auto hasRoom = [&](std::size_t budget) {
        const bool room =
            grid.vertexCount() + details.vertexCount() < budget && !(isCancelled && isCancelled());
        scenery.isComplete = scenery.isComplete && room;
        return room;
    };

    for (const Road &road : network.roads()) {
        for (std::size_t i = 0; i < road.sections.size() && hasRoom(2 * sceneryVertexBudget); ++i) {
            const std::vector<double> stations = stationsOf(road, road.sections[i]);
            addLanes(grid, road, road.sections[i], stations);
            if (hasRoom(sceneryVertexBudget)) {
                addMarkings(details, road, road.sections[i], stations);
                addBanks(grid, network, road, road.sections[i], stations, groundLevel);
            }
        }
        for (std::size_t i = 0; i < road.signals.size() && hasRoom(sceneryVertexBudget); ++i)
            addSignal(details, road, road.signals[i]);
        for (std::size_t i = 0; i < road.objects.size() && hasRoom(sceneryVertexBudget); ++i)
            addObject(grid, road, road.objects[i]);
    }
    if (hasRoom(2 * sceneryVertexBudget))
        addJunctionFills(grid, network);
    if (hasRoom(sceneryVertexBudget))
        addSidewalkCorners(grid, network);
    for (Mesh &chunk : grid.take())
        scenery.chunks.emplace_back(std::exchange(chunk, {}));
    for (Mesh &chunk : details.take())
        scenery.details.emplace_back(std::exchange(chunk, {}));
#ifdef __GLIBC__
    malloc_trim(0); // This thread's heap would keep what the meshes took, which for a city is 0.4 GB.
#endif
    scenery.overview = overviewOf(network);
    return scenery;
}

} // namespace twinlane
