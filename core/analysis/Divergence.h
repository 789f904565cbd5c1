#pragma once

#include "core/history/History.h"

namespace twinlane {

/// The same agent in another run: an entity by its name, and any other by its number. Null if there is none.
[[nodiscard]] AgentId counterpartOf(AgentId agent, const History &own, const History &other);

/// Where two runs first differ.
struct Divergence {
    Time time{};
    std::string agent; ///< One that is elsewhere, goes at another speed, or is there in only one.
    Vec3 place;
};

/// Compares two runs a second at a time, and narrows the first difference down to the step.
class DivergenceSearch
{
public:
    void follow(History a, History b);
    [[nodiscard]] bool isBehind() const;
    void advance();

    [[nodiscard]] const std::optional<Divergence> &found() const { return m_found; }

private:
    [[nodiscard]] std::optional<Divergence> differenceAt(Time time) const;

    History m_a;
    History m_b;
    std::optional<Time> m_same; ///< They agree up to and at this time.
    std::optional<Divergence> m_found;
};

} // namespace twinlane
