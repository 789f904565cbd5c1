#include "core/openpass/Sampling.h"

#include "core/agents/Assembly.h"
#include "core/openpass/Directory.h"
#include "core/openpass/ReadCatalog.h"

namespace twinlane::openpass {

namespace {

class Census
{
public:
    Census(const Profiles &profiles, const xml::Element &list, Random &random)
        : m_profiles(profiles), m_list(list), m_random(random)
    {
    }

    /// Counts the alternative, and goes on to what it leaves to chance.
    void add(const std::string &type, const std::string &name)
    {
        count(type, name);
        if (const auto agent = m_profiles.agents.find(name);
            type == "Agent" && agent != m_profiles.agents.end())
            addChoiceOf(agent->second);
        if (const auto group = m_profiles.settings.find({type, name});
            type == "TrafficGroup" && group != m_profiles.settings.end()) {
            NamedShares agents;
            for (const Settings &item : group->second.settings.list("AgentProfiles"))
                agents.add(item.text("Name"), item.number("Weight", 1.0));
            add("Agent", agents.draw(m_random));
        }
    }

    void addChoiceOf(const AgentProfile &agent)
    {
        const agents::Choice choice = agents::choose(m_profiles, agent, m_random.next());
        if (!choice.driver.empty())
            count("Driver", choice.driver);
        if (!choice.vehicle.empty())
            count("Vehicle", choice.vehicle);
        for (std::size_t i = 0; i < choice.fitted.size(); ++i)
            count(m_profiles.vehicles.at(choice.vehicle).fittings[i].type, choice.fitted[i]);
    }

    /// Whoever was not counted for a subject lacks it.
    void finish(int total, std::vector<Tally> &tallies) &&
    {
        for (Tally &tally : m_tallies) {
            int rest = total;
            for (const auto &[name, number] : tally.counts)
                rest -= number;
            if (rest > 0)
                tally.counts[""] += rest;
            tallies.push_back(std::move(tally));
        }
    }

private:
    void count(const std::string &subject, const std::string &name)
    {
        const auto known = std::ranges::find(m_tallies, subject, &Tally::subject);
        ++(known == m_tallies.end() ? m_tallies.emplace_back(Tally{m_list, subject}) : *known).counts[name];
    }

    const Profiles &m_profiles;
    xml::Element m_list;
    Random &m_random;
    std::vector<Tally> m_tallies;
};

} // namespace

Sample sampleOf(const xml::Element &subject, const Profiles &profiles, int count, std::uint64_t seed)
{
    Sample sample;
    Random random(seed, streamOf("sample"));
    const ProfileEntry profile = profileAround(subject);
    if (profile.type == "Agent" || profile.type == "Vehicle") {
        const auto known = profiles.agents.find(profile.name);
        AgentProfile agent;
        if (profile.type == "Vehicle")
            agent.vehicles.add(profile.name, 1.0);
        else if (known != profiles.agents.end())
            agent = known->second;
        Census census(profiles, {}, random);
        for (int i = 0; i < count; ++i)
            census.addChoiceOf(agent);
        std::move(census).finish(count, sample.tallies);
        return sample;
    }
    for (const ShareList &list : shareListsIn(subject)) {
        const NamedShares shares = namedSharesOf(list.element);
        const std::optional<Mention> mention = mentionAt(list.items.front().name.element);
        Census census(profiles, list.element, random);
        for (int i = 0; i < count; ++i)
            census.add(mention ? mention->type : "", shares.draw(random));
        std::move(census).finish(count, sample.tallies);
    }
    for (const xml::Element &element : subject.descendants()) {
        if (!isDistribution(element))
            continue;
        Problems ignored;
        const Distribution distribution = readDistribution(element, ignored);
        std::vector<double> &values = sample.spreads.emplace_back(Spread{element}).values;
        std::generate_n(std::back_inserter(values), count, [&] { return distribution.draw(random); });
        std::ranges::sort(values);
    }
    return sample;
}

} // namespace twinlane::openpass
