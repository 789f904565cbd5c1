#include "core/sim/Runner.h"

#include <ranges>
#include <thread>

namespace twinlane {

namespace {

constexpr std::chrono::seconds checkpointSpacing(5);
/// A branch's first chunk is short, so that it shows at once.
constexpr std::chrono::seconds firstGlimpse(3);
/// What cannot be spilled may take this many times the store's budget.
constexpr std::size_t mostBudgets = 4;

/// Expects both in the order of time.
template <class Item, class Same, class When>
Time firstDifference(const std::vector<Item> &a, const std::vector<Item> &b, const Same &isSame,
                     const When &timeOfItem)
{
    const auto [inA, inB] = std::ranges::mismatch(a, b, isSame);
    return std::min(inA == a.end() ? Time::max() : timeOfItem(*inA),
                    inB == b.end() ? Time::max() : timeOfItem(*inB));
}

/// They are in the file's order, which the traffic keeps to.
Time firstDifference(const std::vector<Blockage> &a, const std::vector<Blockage> &b)
{
    const auto factsOf = [](const Blockage &own) {
        return std::tuple(own.place, own.length, own.period, own.isClosure);
    };
    std::set<Tick> beginnings;
    for (const std::vector<Blockage> *list : {&a, &b}) {
        for (const Blockage &blockage : *list)
            beginnings.insert(blockage.period.from);
    }
    for (const Tick tick : beginnings) {
        const auto begun =
            std::views::filter([tick](const Blockage &own) { return own.period.from <= tick; });
        if (!std::ranges::equal(a | begun, b | begun, {}, factsOf, factsOf))
            return timeOf(tick);
    }
    return Time::max();
}

/// Roughly, and without what the store has of it.
std::size_t bytesOfCheckpoint(const Simulation &simulation, const RunInputs &inputs)
{
    const auto ambient = static_cast<std::size_t>(inputs.traffic->vehicles)
                         + static_cast<std::size_t>(inputs.traffic->pedestrians);
    return 20'000 + simulation.world().agents.size() * (inputs.profiles ? 12'000 : 1'500)
           + inputs.scenario->conditions.size() * 800 + inputs.scenario->elements.size() * 60 + ambient * 24;
}

Time firstChangeOf(const RunInputs &a, const RunInputs &b)
{
    return std::min(
        {firstDifference(a.traffic->blockages, b.traffic->blockages),
         firstDifference(a.traffic->signalHolds, b.traffic->signalHolds, &SignalHold::doesTheSameAs,
                         [](const SignalHold &hold) { return timeOf(hold.period.from); }),
         firstDifference(a.interventions, b.interventions, &Intervention::doesTheSameAs,
                         std::mem_fn(&Intervention::time))});
}

} // namespace

Time forkTimeOf(const RunInputs &a, const RunInputs &b)
{
    return std::min({a.until, b.until, firstChangeOf(a, b)});
}

bool makeTheSameRun(const RunInputs &a, const RunInputs &b)
{
    return a.until == b.until && firstChangeOf(a, b) == Time::max();
}

Runner::Runner(const RunInputs &inputs, Store store, const Run *parent)
    : m_store(std::move(store)), m_run{History(inputs)}, m_simulation(start(inputs, parent))
{
    m_run.profile.charge(Stage::Setup);
}

Simulation Runner::start(const RunInputs &inputs, const Run *parent)
{
    if (!parent)
        return Simulation(inputs);
    const Time fork = forkTimeOf(parent->history.inputs(), inputs);
    if (fork < std::min(inputs.until, parent->history.inputs().until))
        m_fork = fork - fork % inputs.step;
    std::ranges::copy_if(parent->checkpoints, std::back_inserter(m_run.checkpoints),
                         [fork](const auto &checkpoint) { return checkpoint->now() <= fork; });
    if (m_run.checkpoints.empty())
        return Simulation(inputs);
    Simulation resumed = *m_run.checkpoints.back();
    resumed.unpack();
    resumed.adopt(inputs);
    m_run.history = parent->history.branchAt(resumed.now(), inputs);
    m_run.resumedAt = resumed.now();
    return resumed;
}

bool Runner::hasJustForked() const
{
    return !m_run.history.chunks().empty() && m_run.history.chunks().back()->begin == m_fork;
}

void Runner::advance(const std::stop_token &cancel)
{
    m_run.profile.resume();
    keepCheckpoint();
    // One core is left to the window.
    const int threads = static_cast<int>(std::thread::hardware_concurrency()) - 1;
    m_simulation.run(nextSteps(), m_run.history, {cancel, &m_store, &m_run.profile, threads});
    if (!isFinished())
        stopIfFull();
}

/// A chunk ends at the fork, so that the next intervention nearby finds a checkpoint there.
std::size_t Runner::nextSteps() const
{
    const std::size_t usual = m_simulation.stepsPerChunk();
    const Time now = m_simulation.now();
    if (!m_fork || now > *m_fork)
        return usual;
    const Time span = now == *m_fork ? Time(firstGlimpse) : *m_fork - now;
    return std::clamp<std::size_t>(static_cast<std::size_t>(span / m_run.history.inputs().step), 1, usual);
}

void Runner::keepCheckpoint()
{
    std::vector<std::shared_ptr<const Simulation>> &all = m_run.checkpoints;
    const Time now = m_simulation.now();
    const Time last = all.empty() ? Time() : all.back()->now();
    if (now == last || (now < last + checkpointSpacing && now != m_fork))
        return;
    const auto checkpoint = std::make_shared<Simulation>(m_simulation);
    checkpoint->pack(m_store);
    all.push_back(checkpoint);
    if (all.size() > 3
        && all.size() * bytesOfCheckpoint(m_simulation, m_run.history.inputs()) > m_store.budget()) {
        const std::size_t leastMissed =
            std::ranges::min(std::views::iota(std::size_t{1}, all.size() - 1), {},
                             [&](std::size_t i) { return all[i + 1]->now() - all[i - 1]->now(); });
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(leastMissed));
    }
    m_run.profile.charge(Stage::Checkpoints);
}

void Runner::stopIfFull()
{
    const std::optional<Problem> overflow = m_store.overflow();
    if (!overflow && m_run.history.bytesInMemory() <= mostBudgets * m_store.budget())
        return;
    Outcome outcome = m_simulation.outcome();
    outcome.reason = StopReason::MemoryLimit;
    if (overflow)
        outcome.problems.add(*overflow);
    m_run.history.finish(std::move(outcome));
}

} // namespace twinlane
