#pragma once

#include "core/agents/AgentLog.h"
#include "core/agents/AgentSpec.h"

#include <QString>

namespace twinlane {

/// Components and wires as they are drawn.
struct Graph {
    enum class Look : std::uint8_t {
        Plain,
        Idle,    ///< It sends nothing that counts.
        Leading, ///< It is in control, or has won at a prioritizer.
        Faulty,
    };

    struct Pin {
        int port = 0;
        QString text;
        bool isSpare = false; ///< A further port of a component that takes any number.
    };

    struct Node {
        std::string id;
        QString title;
        QString note;
        QString tip;
        int priority = 0;
        std::vector<Pin> inputs;
        std::vector<Pin> outputs;
        Look look = Look::Plain;
        ElementRef element;
    };

    struct End {
        std::size_t node = 0;
        std::size_t pin = 0;

        bool operator==(const End &) const = default;
    };

    struct Wire {
        End from;
        End to;
        bool isMinor = false; ///< It carries constants or states, so it has no say in the layout.
        Look look = Look::Plain;
        ElementRef element;
    };

    std::vector<Node> nodes;
    std::vector<Wire> wires;
};

/// An agent's parts, with what was on each wire after one round. Without a cycle the wires are blank.
[[nodiscard]] Graph graphOf(const AgentSpec &spec, const Cycle *cycle);
/// A system as its file has it, with the types of its ports, and its faults.
[[nodiscard]] Graph graphOf(const System &system);

} // namespace twinlane
