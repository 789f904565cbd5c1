#include "core/base/Profiler.h"

#include <numeric>

namespace twinlane {

namespace {

double secondsOf(Profiler::Clock::duration duration)
{
    return std::chrono::duration<double>(duration).count();
}

void sortByCost(auto &entries)
{
    std::ranges::stable_sort(entries, std::greater(), [](const auto &entry) { return entry.second; });
}

} // namespace

double Profiler::seconds(Stage stage) const
{
    return secondsOf(m_stages.at(static_cast<std::size_t>(stage)));
}

double Profiler::seconds() const
{
    return secondsOf(std::reduce(m_stages.begin(), m_stages.end()));
}

std::vector<std::pair<Stage, double>> Profiler::stages() const
{
    std::vector<std::pair<Stage, double>> all;
    for (std::size_t i = 0; i < stageCount; ++i) {
        if (const auto stage = static_cast<Stage>(i); seconds(stage) > 0.0)
            all.emplace_back(stage, seconds(stage));
    }
    sortByCost(all);
    return all;
}

std::vector<std::pair<std::string_view, double>> Profiler::components() const
{
    std::vector<std::pair<std::string_view, double>> all;
    all.reserve(m_components.size());
    for (const auto &[name, spent] : m_components)
        all.emplace_back(name, secondsOf(spent));
    sortByCost(all);
    return all;
}

double Profiler::pace() const
{
    const double running = seconds() - seconds(Stage::Setup);
    return running > 0.0 ? toSeconds(m_simulated) / running : 0.0;
}

} // namespace twinlane
