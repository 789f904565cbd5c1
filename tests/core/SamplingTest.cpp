#include "core/openpass/Sampling.h"

#include "core/agents/Assembly.h"
#include "tests/support/Casts.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace twinlane::test {

namespace {

constexpr int draws = 20'000;

/// Four standard deviations of a binomial share.
double toleranceOf(double share, int count = draws)
{
    return 4 * std::sqrt(share * (1 - share) / count);
}

/// The greatest distance between the draws' cumulative share and the integral of the density.
double kolmogorovDistance(const Distribution &distribution)
{
    Random random(7, 0);
    std::vector<double> values;
    std::generate_n(std::back_inserter(values), draws, [&] { return distribution.draw(random); });
    std::ranges::sort(values);
    constexpr int slices = 2000;
    const double width = (distribution.max - distribution.min) / slices;
    std::vector<double> integral{0.0};
    for (int i = 0; i < slices; ++i)
        integral.push_back(integral.back() + distribution.likelihood(distribution.min + (i + 0.5) * width));
    double worst = values.front() < distribution.min || values.back() > distribution.max ? 1.0 : 0.0;
    for (std::size_t i = 0; i < integral.size(); ++i) {
        const auto below = std::ranges::upper_bound(values, distribution.min + static_cast<double>(i) * width)
                           - values.begin();
        worst = std::max(worst, std::abs(static_cast<double>(below) / draws - integral[i] / integral.back()));
    }
    return worst;
}

Distribution within(Distribution distribution, double min, double max)
{
    distribution.min = min;
    distribution.max = max;
    return distribution;
}

} // namespace

class SamplingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void drawsFollowTheirDensities()
    {
        using enum Distribution::Kind;
        for (const Distribution &distribution :
             {Distribution{Normal, 30, 5, 22, 45}, Distribution{Normal, 0, 1, 1.5, 4},
              Distribution{Uniform, 0, 0, -2, 3}, Distribution{Exponential, 2, 2, 0.5, 9},
              within(Distribution::logNormal(1.5, 1.7), 0.5, 80), within(Distribution::gamma(3, 2), 1, 20)})
            QVERIFY2(kolmogorovDistance(distribution) < 1.95 / std::sqrt(draws), // At a significance of 0.1%.
                     qPrintable(QString("kind %1: %2")
                                    .arg(static_cast<int>(distribution.kind))
                                    .arg(kolmogorovDistance(distribution))));
    }

    void momentsAreThoseOfTheTextbook()
    {
        for (const auto &[distribution, mean, variance] :
             {std::tuple(Distribution{.mean = 3, .deviation = 2}, 3.0, 4.0),
              {Distribution::gamma(3, 2), 6.0, 12.0},
              {Distribution::logNormal(0, 0.5), std::exp(0.125), (std::exp(0.25) - 1) * std::exp(0.25)}}) {
            Random random(3, 0);
            double sum = 0.0;
            double squares = 0.0;
            for (int i = 0; i < draws; ++i) {
                const double value = distribution.draw(random);
                sum += value;
                squares += (value - mean) * (value - mean);
            }
            COMPARE_NEAR(sum / draws, mean, 4 * std::sqrt(variance / draws));
            COMPARE_NEAR(squares / draws, variance, 0.08 * variance);
        }
    }

    void agentsGetTheirPartsInProportion()
    {
        const Project project =
            Cast()
                .with(
                    R"(<DriverProfile Name="As scripted" Probability="1"/>)",
                    R"(<DriverProfile Name="As scripted" Probability="0.2"/><DriverProfile Name="Follower" Probability="0.8"/>)")
                .with(R"(<Profile Name="Emergency brake" Probability="1"/>)",
                      R"(<Profile Name="Emergency brake" Probability="0.35"/>)")
                .load();
        constexpr int count = 4000;
        double followers = 0.0;
        double fitted = 0.0;
        double both = 0.0;
        double latencies = 0.0;
        for (std::uint64_t seed = 0; seed < count; ++seed) {
            const AgentSpec spec = agents::assemble(*project.profiles, "Emergency braking", seed);
            const bool hasBrake =
                std::ranges::count(spec.parts, "Emergency brake", &AgentSpec::Part::profile) > 0;
            followers += spec.driver == "Follower" ? 1 : 0;
            fitted += hasBrake ? 1 : 0;
            both += hasBrake && spec.driver == "Follower" ? 1 : 0;
            const double latency = spec.sensors.at(0).latency;
            QVERIFY(latency >= 0.05 && latency <= 0.2);
            latencies += latency;
        }
        COMPARE_NEAR(followers / count, 0.8, toleranceOf(0.8, count));
        COMPARE_NEAR(fitted / count, 0.35, toleranceOf(0.35, count));
        COMPARE_NEAR(both / count, 0.28, toleranceOf(0.28, count));
        COMPARE_NEAR(latencies / count, 0.10035,
                     4 * 0.02 / std::sqrt(count)); // The lower bound lifts the mean.
    }

    void eachRunDrawsItsEnvironment()
    {
        const Scratch folder;
        const Project project = loadProject(writeExperiment(folder, "SpawnerPreRunCommon", 2));
        double hazy = 0.0;
        for (std::uint64_t seed = 0; seed < draws; ++seed)
            hazy += project.profiles->experiment->drawEnvironment(seed).visibility == 100.0 ? 1 : 0;
        COMPARE_NEAR(hazy / draws, 0.25, toleranceOf(0.25));
    }

    void aSampleOfAGroupReachesItsAgentsParts()
    {
        const Scratch folder;
        const Project project = loadProject(writeExperiment(folder, "SpawnerPreRunCommon", 2));
        const xml::Element group = project.documents.root(project.profilesFile)
                                       .child("ProfileGroup", "Type", "TrafficGroup")
                                       .firstChild();
        const openpass::Sample sample = openpass::sampleOf(group, *project.profiles, draws, 1);
        const auto brakes = std::ranges::find(sample.tallies, "AEB", &openpass::Tally::subject);
        QVERIFY(brakes != sample.tallies.end());
        COMPARE_NEAR(double(brakes->counts.at("Emergency brake")) / draws, 0.25, toleranceOf(0.25));
        COMPARE_NEAR(sample.spreads.at(0).values.at(draws / 2), 25.0, 0.05);
    }

    void preRunSpawningFillsTheLanesAtTheGroupsGap()
    {
        const Scratch folder;
        const History history = simulate(loadProject(writeExperiment(folder, "SpawnerPreRunCommon", 2)), 20);
        std::vector<AgentSample> lane = history.frameAt({}).agents;
        std::erase_if(lane, [](const AgentSample &agent) { return agent.place.lane != -3; });
        std::ranges::sort(lane, {}, [](const AgentSample &agent) { return agent.place.s; });
        QVERIFY(lane.size() > 30);
        for (std::size_t i = 1; i < lane.size(); ++i)
            COMPARE_NEAR((lane[i].place.s - lane[i - 1].place.s - history.bodyOf(lane[i]).box.length)
                             / lane[i - 1].speed,
                         2.0, 0.01);
    }

    void runtimeSpawningDelaysRatherThanCrowds()
    {
        const Scratch folder;
        const auto entriesAt = [&](double timeGap) {
            const History history =
                simulate(loadProject(writeExperiment(folder, "SpawnerRuntimeCommon", timeGap)), 40);
            std::vector<double> speeds;
            for (const auto &chunk : history.chunks()) {
                for (const CastMember &member : chunk->agents.cast)
                    speeds.push_back(
                        history
                            .sampleAt(
                                member.agent,
                                std::ranges::find(chunk->agents.cycles, member.agent, &Cycle::agent)->time)
                            .speed);
            }
            return speeds;
        };
        const std::vector<double> sparse = entriesAt(4.0);
        COMPARE_NEAR(static_cast<double>(sparse.size()), 3 * 40 / 4.0, 3.0);
        QVERIFY(std::ranges::min(sparse) >= 22.0);
        const std::vector<double> dense = entriesAt(0.1);
        QVERIFY(dense.size() > 45 && dense.size() < 3UL * 40);
    }
};

static const bool isRegistered = registered<SamplingTest>();

} // namespace twinlane::test

#include "SamplingTest.moc"
