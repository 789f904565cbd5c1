#pragma once

#include "core/agents/AgentSpec.h"
#include "core/agents/Scene.h"
#include "core/robot/Readouts.h"

namespace twinlane::agents {

// All that a component sees and touches. docs/components.md shows how to write one.

/// A component's settings, with its library's defaults and limits.
struct Parameters {
    const Library &library;
    const Settings &settings;

    /// Both expect a key that the library describes.
    [[nodiscard]] double number(std::string_view key) const;
    [[nodiscard]] bool flag(std::string_view key) const;
};

struct Setup : Parameters {
    const AgentSpec &spec;
    const AgentSpec::Part &part;
    Random random; ///< The component's own stream.
};

/// The latest collision that an agent was part of.
struct Impact {
    int number = 0; ///< Counts them.
    Target partner;
    Vec2 commonVelocity; ///< Of all in the pile-up.
};

struct HeldClaim {
    Claim claim;
    double until = 0.0; ///< On the odometer.
};

/// Asks for the locks of one gate, or with none gives up those that are held.
struct LockRequest {
    std::vector<HeldClaim> claims;
    double until = 0.0; ///< Where the gate ends, on the odometer.
};

/// A robot has been stopped by something in its way.
struct Bump {
    AgentId object;
    double speed = 0.0;
};

/// What passes between an agent's components and the simulation.
struct Controls {
    // The simulation writes these.
    double orderedSpeed = 0.0;  ///< The last that the storyboard gave it.
    double orderedOffset = 0.0; ///< The same for its place in the lane.
    bool mayLeaveMap = false;   ///< Otherwise it has to stop where the road ends.
    bool wantsRationales = false;
    std::optional<Impact> impact;
    std::vector<HeldClaim> claims;
    double clearedUntil = -infinity; ///< It has been granted every gate up to here on its odometer.

    std::optional<Twist> remote; ///< What another program asks of a robot.

    // Components write these.
    std::vector<std::optional<ComponentState>> permits; ///< For each part, what it has been commanded.
    std::optional<LockRequest> request;
    bool givesUpTurn = false; ///< It is too late to change lanes for its route, and asks for another.
    Drive drive;
    std::int16_t inControl = -1; ///< A part.
    Indicator indicator = Indicator::Off;
    Dashboard dashboard;
    std::vector<Sighting> sightings;
    std::vector<Rationale> rationales;
    Readouts readouts;
    std::optional<Bump> bump;
};

/// One trigger of one component.
struct Context {
    const Scene &scene;
    const Agent &self;
    AgentId id;
    const Command &script; ///< What the storyboard asks of the agent in this step.
    Time now{};
    Time step{}; ///< The run's.
    const AgentSpec &spec;
    const AgentSpec::Part &part;
    Controls &controls;
    std::span<const Signal> inputs; ///< The last that each connected input has received.
    std::span<Signal> outputs;
    ComponentState permit = ComponentState::Acting; ///< No output gets a higher state.
    bool isCommanded = false;                       ///< Whether the permit is from a command.

    [[nodiscard]] double cycle() const { return toSeconds(part.cycle); }
    [[nodiscard]] int portOfInput(std::size_t index) const
    {
        return spec.inputs[part.inputs.first + index].port;
    }
    [[nodiscard]] int portOfOutput(std::size_t index) const
    {
        return spec.outputs[part.outputs.first + index].port;
    }

    /// Null unless an Acting signal is there.
    [[nodiscard]] const Signal *acting(int port) const;
    template <class Kind>
    [[nodiscard]] const Kind *input(int port) const
    {
        const Signal *signal = acting(port);
        return signal ? std::get_if<Kind>(&signal->payload) : nullptr;
    }
    /// From that input, or else the agent's own.
    [[nodiscard]] const VehicleModel &vehicle(int port) const;
    /// What its linked sensors have reported on that input.
    [[nodiscard]] std::vector<const Detection *> detections(int port) const;

    void send(int port, Payload payload, ComponentState state = ComponentState::Acting) const;
    /// Says why it does what it does, in place of what it said before. That changes no result.
    void explain(Rationale::Ground ground, AgentId object = {}, double value = 0.0, double limit = 0.0) const;
};

} // namespace twinlane::agents
