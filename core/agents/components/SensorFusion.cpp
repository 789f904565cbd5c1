#include "core/agents/Component.h"

namespace twinlane::agents {

/// What several sensors report of one object becomes one detection, with the newest position.
class SensorFusion
{
public:
    static Library describe()
    {
        return {.names = {"SensorFusionErrorless_OSI", "SensorFusion_OSI", "SensorAggregation_OSI"},
                .inputs = {{Port::anyNumber, SignalType::Objects}},
                .outputs = {{0, SignalType::Objects}}};
    }

    static void trigger(const Context &context)
    {
        std::vector<Detection> fused;
        std::map<std::tuple<AgentId, double, double>, std::size_t> known;
        for (const Signal &input : context.inputs) {
            const auto *list = std::get_if<ObjectList>(&input.payload);
            if (!list || input.state != ComponentState::Acting)
                continue;
            for (const Detection &detection : *list->detections) {
                // The pieces of a road object share its id, but never move.
                const Vec2 piece = isRoadObject(detection.target.id) ? detection.target.shape.center : Vec2();
                const auto [entry, isNew] =
                    known.try_emplace({detection.target.id, piece.x, piece.y}, fused.size());
                if (isNew)
                    fused.push_back(detection);
                else
                    merge(fused[entry->second], detection);
            }
        }
        context.send(0, ObjectList{std::make_shared<std::vector<Detection>>(std::move(fused))});
    }

private:
    static void merge(Detection &into, const Detection &other)
    {
        into.sensors.insert(into.sensors.end(), other.sensors.begin(), other.sensors.end());
        if (other.seenAt > into.seenAt)
            std::tie(into.target, into.seenAt) = std::tie(other.target, other.seenAt);
    }
};

template Library libraryOf<SensorFusion>();

} // namespace twinlane::agents
