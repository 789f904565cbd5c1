#include "core/recording/OutcomeCoding.h"

#include "core/recording/Vocabulary.h"

namespace twinlane::recording {

namespace {

constexpr Column column = 0;
constexpr Range anyCount{0, std::numeric_limits<std::int64_t>::max()};
constexpr Range listLength{0, 100'000};

struct StoredProblem {
    Severity severity = Severity::Warning;
    std::string code;
    std::string text;
    SourceLocation where;
};

void codeTotals(auto &coder, auto &outcome)
{
    coder.natural(column, outcome.collisions, anyCount);
    coder.natural(column, outcome.removed, anyCount);
    for (auto *value : {&outcome.vehicleSeconds, &outcome.vehicleMetres}) {
        Series alone;
        coder.real(column, *value, alone);
    }
    std::vector<std::string> unsupported(outcome.unsupported.begin(), outcome.unsupported.end());
    coder.list(column, unsupported, listLength, [&](auto &name, std::size_t) { coder.text(column, name); });
    coder.implied(outcome.unsupported, std::set(unsupported.begin(), unsupported.end()));
}

void codeOutcome(auto &coder, auto &outcome, std::vector<StoredProblem> &problems)
{
    codeTotals(coder, outcome);
    coder.choice(column, outcome.reason, stopReasons);
    coder.list(column, problems, listLength, [&](auto &problem, std::size_t) {
        coder.choice(column, problem.severity, severities);
        coder.text(column, problem.code);
        coder.text(column, problem.text);
        coder.text(column, problem.where.file);
        coder.natural(column, problem.where.line, {0, std::numeric_limits<int>::max()});
    });
}

} // namespace

void encodeTotals(Encoder &encoder, const Outcome &outcome)
{
    codeTotals(encoder, outcome);
}

Outcome decodeTotals(Decoder &decoder)
{
    Outcome outcome;
    codeTotals(decoder, outcome);
    return outcome;
}

void encodeOutcome(Encoder &encoder, const Outcome &outcome)
{
    std::vector<StoredProblem> problems;
    for (const Problem &problem : outcome.problems.list())
        problems.push_back({problem.severity, std::string(problem.code()), problem.text(), problem.where});
    codeOutcome(encoder, outcome, problems);
}

Outcome decodeOutcome(Decoder &decoder)
{
    Outcome outcome;
    std::vector<StoredProblem> problems;
    codeOutcome(decoder, outcome, problems);
    for (StoredProblem &problem : problems) {
        // Unlike the arguments, the file's name is printed as it is.
        std::ranges::replace_if(problem.where.file, [](unsigned char c) { return c < ' '; }, ' ');
        outcome.problems.add({problem.severity,
                              Message("recording.problem", "%1"),
                              problem.where,
                              {problem.text, problem.code}});
    }
    return outcome;
}

} // namespace twinlane::recording
