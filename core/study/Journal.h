#pragma once

#include "core/study/Trial.h"

namespace twinlane::study {

/// Some of a study's runs: those whose number leaves `index` when it is divided by `count`.
struct Part {
    std::uint64_t index = 0;
    std::uint64_t count = 1;

    [[nodiscard]] std::uint64_t sizeIn(const Plan &plan) const
    {
        return (plan.count() + count - 1 - index) / count;
    }
};

/// The folder in which a study keeps its results as they come. Each part appends lines to a file of its own,
/// so processes on several machines can share it. Every failure throws Refusal.
class Journal
{
public:
    /// Refers to the plan. It begins the folder, or refuses one that was begun on other inputs.
    Journal(const Plan &plan, Path folder);

    [[nodiscard]] const Path &folder() const { return m_folder; }
    /// Each run once, of all parts. A line that was cut short is left out.
    [[nodiscard]] const Results &results() const { return m_results; }

    using Listener = std::function<void(std::uint64_t run, const Result &)>;
    /// Takes in what has been written since.
    void read(const Listener &onResult = {});
    /// Makes the part's runs that have no result yet. `onResult` is called by one thread at a time.
    void complete(Part part, int threads, const std::stop_token &cancel, const Listener &onResult = {});

private:
    const Plan &m_plan;
    Path m_folder;
    Results m_results;
    std::map<Path, std::streamoff> m_read; ///< Of each file, up to its last whole line.
};

} // namespace twinlane::study
