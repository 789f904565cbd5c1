#pragma once

#include "core/study/Definition.h"
#include "core/study/Knobs.h"

namespace twinlane::study {

inline constexpr std::uint64_t mostRuns = 1'000'000'000'000'000;

/// All that sets one run apart.
struct Case {
    std::vector<std::string>
        values; ///< For each of the plan's columns. An empty one stays as the project has it.
    std::size_t arm = 0;
    std::uint64_t seed = 0;

    auto operator<=>(const Case &) const = default;
};

/// A study of one version of a project. Its runs are numbered, and any of them is worked out from its number
/// alone.
class Plan
{
public:
    /// The roads that values name may be large. A plan that leaves them unread is for describing and
    /// comparing, not for running.
    enum class OtherRoads : std::uint8_t { Read, Unread };

    /// `until` takes the place of the study's own.
    explicit Plan(Project project, std::optional<Time> until = {}, OtherRoads roads = OtherRoads::Read);

    [[nodiscard]] const Project &project() const { return m_project; }
    [[nodiscard]] const Definition &definition() const { return m_definition; }
    [[nodiscard]] const std::vector<Knob> &knobs() const { return m_knobs; }
    /// The rest expects none of them to be blocking.
    [[nodiscard]] const Problems &problems() const { return m_problems; }
    [[nodiscard]] bool isSound() const { return m_problems.count(Severity::Blocking) == 0; }

    /// Before constraints.
    [[nodiscard]] std::uint64_t count() const { return m_count; }
    /// The parameters that the factors vary.
    [[nodiscard]] const std::vector<std::string> &columns() const { return m_columns; }
    [[nodiscard]] bool isSwept(const std::string &column) const;
    /// The measures' names, and then the variables'.
    [[nodiscard]] const std::vector<std::string> &outcomes() const { return m_outcomes; }
    /// Without any of its own, that there be no collision.
    [[nodiscard]] const std::vector<Criterion> &criteria() const { return m_criteria; }
    /// Null if there is none.
    [[nodiscard]] const Knob *knob(const std::string &name) const;

    /// Arms vary fastest, then seeds, draws, and the swept factors from the last to the first.
    [[nodiscard]] Case caseOf(std::uint64_t run) const;
    /// Rounded, if the column's parameter is whole.
    [[nodiscard]] std::string fitted(std::size_t column, const std::string &value) const;
    /// Those of the project, with the case's values in them. Throws Refusal.
    [[nodiscard]] DocumentSet documentsOf(const Case &which, DocumentSet documents) const;
    /// What it shares with `previous` is not read again. Throws Refusal.
    [[nodiscard]] Project variantOf(const Case &which, const Project *previous = nullptr) const;
    [[nodiscard]] static RunInputs inputsOf(const Project &variant);

    /// A hash of each thing that results depend on, by a name for people. The criteria are not among them.
    [[nodiscard]] std::map<std::string, std::string> fingerprints() const;
    /// Whether those things are the same. It is quick, since it hashes nothing.
    [[nodiscard]] bool sharesResultsWith(const Plan &other) const;
    /// Expects a plan that shares its results.
    [[nodiscard]] Plan withCriteriaOf(const Plan &other) const;

private:
    void addFactor(const Factor &factor);
    void checkValue(const Parameter &value, const Origin &origin);
    void openNamed(const Path &place);
    void checkArmsAndCriteria();
    void checkLimit(Criterion &criterion, std::size_t outcome);
    /// A session keeps documents that are no longer in use, and a catalog folder may hold anything.
    [[nodiscard]] bool dependsOn(const xml::Document &document) const;
    [[nodiscard]] std::string settingsText() const;

    Project m_project;
    OtherRoads m_otherRoads;
    Problems m_problems;
    Definition m_definition;
    std::vector<Knob> m_knobs;
    std::vector<std::string> m_columns;
    std::vector<std::string> m_outcomes;
    std::vector<Criterion> m_criteria;
    std::set<Path> m_namedFiles;                                      ///< By values.
    std::map<Path, std::filesystem::file_time_type> m_otherRoadTimes; ///< When they were last written.
    std::uint64_t m_count = 0;
};

} // namespace twinlane::study
