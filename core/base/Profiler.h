#pragma once

#include "core/base/Time.h"

#include <array>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

namespace twinlane {

/// The phases of a run's work.
enum class Stage : std::uint8_t {
    Setup,
    Planning,
    Interference,
    Population,
    Collisions,
    Story,
    Perception,
    Components,
    Motion,
    History,
    Checkpoints,
    Output,
};
inline constexpr std::size_t stageCount = 12;

/// Tells where the time of a run goes. Each lap is charged to what was done in it, so the parts add up to the
/// whole. It reads the wall clock, and nothing that a run does depends on it.
class Profiler
{
public:
    using Clock = std::chrono::steady_clock;

    /// The time since the last lap is nobody's.
    void resume() { m_lapStart = Clock::now(); }
    void charge(Stage stage) { m_stages.at(static_cast<std::size_t>(stage)) += lap(); }
    /// A part of Stage::Components. The name must outlive this.
    void charge(std::string_view component)
    {
        const Clock::duration spent = lap();
        m_components[component] += spent;
        m_stages.at(static_cast<std::size_t>(Stage::Components)) += spent;
    }
    void addSimulated(Time time) { m_simulated += time; }

    [[nodiscard]] double seconds(Stage stage) const;
    [[nodiscard]] double seconds() const;
    /// The stages that took any time, and the components, each with its seconds. The costliest come first.
    [[nodiscard]] std::vector<std::pair<Stage, double>> stages() const;
    [[nodiscard]] std::vector<std::pair<std::string_view, double>> components() const;
    [[nodiscard]] Time simulated() const { return m_simulated; }
    /// Simulated seconds per second, without the setup.
    [[nodiscard]] double pace() const;

private:
    Clock::duration lap()
    {
        const Clock::time_point before = std::exchange(m_lapStart, Clock::now());
        return m_lapStart - before;
    }

    Clock::time_point m_lapStart = Clock::now();
    std::array<Clock::duration, stageCount> m_stages{};
    std::map<std::string_view, Clock::duration> m_components;
    Time m_simulated{};
};

/// Does nothing without a profiler. `what` is a Stage, or a component's name.
void charge(Profiler *profiler, const auto &what)
{
    if (profiler)
        profiler->charge(what);
}

} // namespace twinlane
