#include "core/study/Plan.h"

#include "core/base/Text.h"
#include "core/profiles/Settings.h"

namespace twinlane::study {

namespace {

/// How long a run waits for a stop trigger when nothing sets an end.
constexpr std::chrono::minutes patience(10);

std::string hashOf(std::string_view text)
{
    return std::to_string(streamOf(text)) + '/' + std::to_string(text.size());
}

} // namespace

Plan::Plan(Project project, std::optional<Time> until, OtherRoads roads)
    : m_project(std::move(project)),
      m_otherRoads(roads),
      m_definition(readDefinition(m_project, m_problems)),
      m_knobs(knobsOf(m_project)),
      m_outcomes(measureNames.begin(), measureNames.end()),
      m_criteria(m_definition.criteria)
{
    m_definition.until = until ? until : m_definition.until;
    for (const Variable &variable : m_project.scenario->variables)
        m_outcomes.push_back(std::string(variablePrefix) + variable.name);
    if (m_criteria.empty())
        m_criteria.push_back({"collisions", Rule::Equal, "0"});
    double count = static_cast<double>(m_definition.draws) * static_cast<double>(m_definition.seeds)
                   * static_cast<double>(std::max<std::size_t>(m_definition.arms.size(), 1));
    for (const Factor &factor : m_definition.factors) {
        addFactor(factor);
        count *= factor.isDrawn() || !isSound() ? 1.0 : factor.size();
    }
    checkArmsAndCriteria();
    if (count > static_cast<double>(mostRuns))
        m_problems.blocking(Message("study.too-many", "a study has at most 10¹⁵ runs"),
                            distributionsOf(m_project).location());
    m_count = isSound() ? static_cast<std::uint64_t>(count) : 0;
}

void Plan::addFactor(const Factor &factor)
{
    factor.check(m_problems);
    for (const std::string &name : factor.parameters()) {
        if (std::ranges::count(m_columns, name) > 0)
            m_problems.blocking(Message("study.twice", "'%1' is varied twice"), factor.origin.where(),
                                {name});
        m_columns.push_back(name);
        checkValue({name}, factor.origin);
    }
    for (const Factor::Option &option : factor.options) {
        for (const Parameter &value : option.values)
            checkValue({value.name.empty() ? factor.parameter : value.name, value.value}, factor.origin);
    }
    if (factor.kind == Factor::Kind::Range && isSound()) {
        for (const double index : {0.0, std::min(1.0, factor.size() - 1), factor.size() - 1})
            checkValue({factor.parameter, valueText(factor.low + index * factor.step)}, factor.origin);
    }
}

void Plan::checkValue(const Parameter &value, const Origin &origin)
{
    const Knob *own = knob(value.name);
    if (!own) {
        m_problems.blocking(
            Message("study.unknown-parameter", "the project has no parameter or setting '%1'"),
            origin.where(), {value.name});
        return;
    }
    xml::Field field = own->field;
    field.name = value.name;
    if (std::optional<Problem> problem =
            value.value.empty() || value.value.starts_with('$') ? std::nullopt : field.check(value.value))
        m_problems.blocking(problem->message, origin.where(), problem->arguments);
    if (own->field.type == xml::FieldType::Text && !value.value.empty())
        openNamed(resolveReference(m_project.scenarioFile, value.value));
}

/// So that it is read once, and is among the fingerprints.
void Plan::openNamed(const Path &place)
{
    for (const Path &file : m_project.documents.filesAt(place)) {
        const std::string extension = asciiLowercase(file.extension().string());
        const bool isOtherRoad = extension == ".xodr" && file == place && file != m_project.roadFile;
        if (std::error_code ignored; isOtherRoad)
            m_otherRoadTimes[file] = std::filesystem::last_write_time(file, ignored);
        try {
            if (extension == ".xosc" || (isOtherRoad && m_otherRoads == OtherRoads::Read))
                m_namedFiles.insert(m_project.documents.open(file).path());
        } catch (const Refusal &refusal) {
            m_problems.warning(refusal.problem().message, refusal.problem().where,
                               refusal.problem().arguments);
        }
    }
}

void Plan::checkArmsAndCriteria()
{
    for (const Arm &arm : m_definition.arms) {
        for (const Parameter &value : arm.values) {
            checkValue(value, arm.origin);
            if (std::ranges::count(m_columns, value.name)
                    + std::ranges::count(arm.values, value.name, &Parameter::name)
                > 1)
                m_problems.blocking(Message("study.twice", "'%1' is varied twice"), arm.origin.where(),
                                    {value.name});
        }
    }
    for (Criterion &criterion : m_criteria) {
        if (const auto found = std::ranges::find(m_outcomes, criterion.measure); found != m_outcomes.end())
            checkLimit(criterion, static_cast<std::size_t>(found - m_outcomes.begin()));
        else
            m_problems.blocking(
                Message("study.unknown-measure", "'%1' is neither a measure nor a variable of the scenario"),
                criterion.origin.where(), {criterion.measure});
    }
    if (!m_definition.entity.empty() && !m_project.scenario->findEntity(m_definition.entity))
        m_problems.blocking(Message("study.unknown-entity", "the scenario has no entity '%1' to measure"),
                            studyElementOf(m_project).location(), {m_definition.entity});
}

/// A variable's limit must be of its kind, or the two would be compared as texts.
void Plan::checkLimit(Criterion &criterion, std::size_t outcome)
{
    const std::string sample =
        outcome < measureNames.size()
            ? "0"
            : m_project.scenario->variables[outcome - measureNames.size()].initialValue;
    const bool isFlag = sample == "true" || sample == "false";
    if (!isFlag && !parseFinite(sample))
        return;
    criterion.value = asciiLowercase(criterion.value);
    if (const std::optional<Problem> problem =
            (isFlag ? xml::fields::boolean("value") : xml::fields::number("value")).check(criterion.value))
        m_problems.blocking(problem->message, criterion.origin.where(), problem->arguments);
    else if (isFlag)
        criterion.value = xml::parseBoolean(criterion.value).value_or(false) ? "true" : "false";
}

bool Plan::dependsOn(const xml::Document &document) const
{
    const xml::Element root = document.root();
    const Path &path = document.path();
    if (root.name() == "Twinlane")
        return false;
    if (m_namedFiles.contains(path) || root.child("Catalog"))
        return true;
    if (root.name() == "OpenSCENARIO")
        return path == m_project.scenarioFile || path == m_project.legacyScenarioFile
               || (root.child("ParameterValueDistribution")
                   && root.child("ParameterValueDistribution") == distributionsOf(m_project));
    return root.name() == "OpenDRIVE" ? path == m_project.roadFile : m_project.profiles != nullptr;
}

const Knob *Plan::knob(const std::string &name) const
{
    const auto found = std::ranges::find(m_knobs.rbegin(), m_knobs.rend(), name,
                                         &Knob::name); // Of two declarations the later counts.
    return found == m_knobs.rend() ? nullptr : &*found;
}

bool Plan::isSwept(const std::string &column) const
{
    return std::ranges::any_of(m_definition.factors, [&](const Factor &factor) {
        return !factor.isDrawn() && std::ranges::count(factor.parameters(), column) > 0;
    });
}

Case Plan::caseOf(std::uint64_t run) const
{
    const auto take = [&run](std::uint64_t size) { return std::exchange(run, run / size) % size; };
    Case which{std::vector<std::string>(m_columns.size()),
               take(std::max<std::size_t>(m_definition.arms.size(), 1))};
    const std::uint64_t repeat = take(m_definition.seeds * m_definition.draws);
    which.seed = m_project.settings.seed + repeat;
    const auto columnOf = [this](const std::string &name) {
        return static_cast<std::size_t>(std::ranges::find(m_columns, name) - m_columns.begin());
    };
    for (std::size_t i = m_definition.factors.size(); i-- > 0;) {
        const Factor &factor = m_definition.factors[i];
        if (factor.isDrawn()) {
            // A stream for each parameter and draw, so that neither more draws nor another factor changes it.
            Random random(Random(m_definition.drawSeed, streamOf(factor.parameter)).next(),
                          repeat / m_definition.seeds);
            which.values[columnOf(factor.parameter)] =
                fitted(columnOf(factor.parameter), factor.draw(random).value);
            continue;
        }
        for (Parameter &value : factor.at(take(static_cast<std::uint64_t>(factor.size()))))
            which.values[columnOf(value.name)] = std::move(value.value);
    }
    return which;
}

std::string Plan::fitted(std::size_t column, const std::string &value) const
{
    const std::optional<double> number = parseFinite(value);
    return number && knob(m_columns[column])->field.type == xml::FieldType::Integer
               ? formatRounded(*number, 0)
               : value;
}

DocumentSet Plan::documentsOf(const Case &which, DocumentSet documents) const
{
    std::vector<Parameter> values =
        m_definition.arms.empty() ? std::vector<Parameter>() : m_definition.arms[which.arm].values;
    for (std::size_t i = 0; i < m_columns.size(); ++i)
        values.push_back({m_columns[i], which.values[i]});
    for (const Parameter &value : values) {
        if (!value.value.empty())
            authoring::apply(knob(value.name)->set(documents, value.value), documents);
    }
    return documents;
}

Project Plan::variantOf(const Case &which, const Project *previous) const
{
    Project variant = loadProject(m_project.mainFile, documentsOf(which, m_project.documents), {},
                                  previous ? previous : &m_project);
    variant.settings.seed = which.seed;
    variant.settings.until = m_definition.until ? m_definition.until : variant.settings.until;
    return variant;
}

RunInputs Plan::inputsOf(const Project &variant)
{
    return variant.runInputs(patience);
}

std::map<std::string, std::string> Plan::fingerprints() const
{
    std::map<std::string, std::string> prints{
        {"the version of Twinlane", TWINLANE_VERSION},
        {"the end time", m_definition.until ? std::to_string(m_definition.until->count()) : ""}};
    for (const auto &[path, document] : m_project.documents) {
        if (dependsOn(document))
            prints[path.filename().string()] += hashOf(document.text());
    }
    prints["the project's settings or study"] = hashOf(settingsText());
    return prints;
}

std::string Plan::settingsText() const
{
    std::string settings =
        std::to_string(m_definition.seeds) + m_definition.entity + m_project.scenarioFile.filename().string();
    const xml::Element root = m_project.documents.root(m_project.mainFile);
    for (const std::string_view name : {"Run", "Profiles", "Robots", "Traffic", "Interventions"})
        settings += root.name() == "Twinlane" && root.child(name) ? root.child(name).source() : "";
    for (const xml::Element &part : studyElementOf(m_project).children())
        settings += part.name() == "Criterion" ? "" : part.source();
    return settings;
}

bool Plan::sharesResultsWith(const Plan &other) const
{
    const auto isFoundIn = [](const Plan &own, const Plan &another) {
        return std::ranges::all_of(own.m_project.documents, [&](const auto &entry) {
            const auto &[path, document] = entry;
            const xml::Document *same = another.m_project.documents.find(path);
            return !own.dependsOn(document)
                   || (same ? same->root() == document.root() || same->text() == document.text()
                            : another.m_otherRoadTimes.contains(path));
        });
    };
    return m_definition.until == other.m_definition.until && settingsText() == other.settingsText()
           && m_otherRoadTimes == other.m_otherRoadTimes && isFoundIn(*this, other)
           && isFoundIn(other, *this);
}

Plan Plan::withCriteriaOf(const Plan &other) const
{
    Plan judged = *this;
    judged.m_definition.criteria = other.m_definition.criteria;
    judged.m_criteria = other.m_criteria;
    return judged;
}

} // namespace twinlane::study
