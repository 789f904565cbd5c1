#pragma once

#include "core/base/Geometry.h"

#include <array>
#include <cstdint>
#include <exception>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace twinlane {

/// A stable code and its English text, in which %1 to %9 stand for arguments.
/// Write it as Message("code", "text") with literals: that is the form the translation tools collect.
struct Message {
    constexpr Message(const char *stableCode, const char *englishText) : code(stableCode), text(englishText)
    {
    }

    const char *code;
    const char *text;
};

enum class Severity : std::uint8_t {
    Warning,  ///< Suspicious, or not simulated.
    Error,    ///< Breaks a rule of the standard, but a run can drive around it.
    Blocking, ///< An error that leaves part of the input unusable. The command line will not run it.
};

struct SourceLocation {
    std::string file;
    int line = 0; ///< From 1. Zero means the file as a whole.

    auto operator<=>(const SourceLocation &) const = default;
};

struct Problem {
    Severity severity = Severity::Error;
    Message message;
    SourceLocation where;
    std::vector<std::string> arguments;
    std::optional<Vec3> place;

    [[nodiscard]] std::string_view code() const { return message.code; }
    /// The English text with its arguments filled in.
    [[nodiscard]] std::string text() const { return textFrom(message.text); }
    /// The same for a translation of the message. Arguments are shortened to one line of modest length.
    [[nodiscard]] std::string textFrom(std::string_view pattern) const;
    /// "file:line: error: text"
    [[nodiscard]] std::string toString() const;
};

/// Thrown when an input is refused, or an output cannot be written.
class Refusal : public std::exception
{
public:
    Refusal(Message message, SourceLocation where, std::vector<std::string> arguments = {});
    explicit Refusal(Problem problem);

    [[nodiscard]] const Problem &problem() const { return m_problem; }
    [[nodiscard]] const char *what() const noexcept override { return m_text.c_str(); }

private:
    Problem m_problem;
    std::string m_text;
};

/// Problems in the order found, each once.
class Problems
{
public:
    /// More are counted but not listed, so that a hopeless file cannot exhaust memory.
    static constexpr std::size_t maxListedPerSeverity = 5000;

    void add(Problem problem);
    void add(const Problems &others);
    void warning(Message message, SourceLocation where, std::vector<std::string> arguments = {});
    void error(Message message, SourceLocation where, std::vector<std::string> arguments = {});
    void blocking(Message message, SourceLocation where, std::vector<std::string> arguments = {});

    [[nodiscard]] const std::vector<Problem> &list() const { return m_list; }
    /// How often a problem of this severity was added, repeats included.
    [[nodiscard]] std::size_t count(Severity severity) const;
    [[nodiscard]] const Problem *find(std::string_view code) const;

private:
    std::vector<Problem> m_list;
    std::set<std::string> m_listed;
    std::array<std::size_t, 3> m_counts{};
};

} // namespace twinlane
