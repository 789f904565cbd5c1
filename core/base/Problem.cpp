#include "core/base/Problem.h"

namespace twinlane {

namespace {

/// Users' text, made safe for one line of a terminal or a list.
std::string shortened(std::string_view argument)
{
    constexpr std::size_t maxBytes = 300;
    std::size_t size = std::min(argument.size(), maxBytes);
    while (size > 0 && size < argument.size() && (argument[size] & 0xC0) == 0x80) // Inside a character.
        --size;
    std::string text(argument.substr(0, size));
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' '; }, ' ');
    return size < argument.size() ? text + "…" : text;
}

} // namespace

std::string Problem::textFrom(std::string_view pattern) const
{
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool marker = pattern[i] == '%' && i + 1 < pattern.size();
        const std::size_t argument =
            marker ? static_cast<std::size_t>(pattern[i + 1] - '1') : arguments.size();
        if (argument < arguments.size()) {
            text += shortened(arguments[argument]);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

std::string Problem::toString() const
{
    std::string result = where.file;
    if (where.line > 0)
        result.append(":").append(std::to_string(where.line));
    return result + (severity == Severity::Warning ? ": warning: " : ": error: ") + text();
}

Refusal::Refusal(Message message, SourceLocation where, std::vector<std::string> arguments)
    : Refusal(Problem{Severity::Blocking, message, std::move(where), std::move(arguments)})
{
}

Refusal::Refusal(Problem problem) : m_problem(std::move(problem)), m_text(m_problem.toString()) {}

void Problems::add(Problem problem)
{
    const std::size_t count = ++m_counts.at(static_cast<std::size_t>(problem.severity));
    if (count == maxListedPerSeverity + 1) {
        m_list.push_back({problem.severity,
                          Message("problems.too-many", "there are more problems than the %1 that are listed"),
                          problem.where,
                          {std::to_string(maxListedPerSeverity)}});
    }
    if (count <= maxListedPerSeverity && m_listed.insert(problem.toString()).second)
        m_list.push_back(std::move(problem));
}

void Problems::add(const Problems &others)
{
    for (const Problem &problem : others.m_list)
        add(problem);
}

void Problems::warning(Message message, SourceLocation where, std::vector<std::string> arguments)
{
    add({Severity::Warning, message, std::move(where), std::move(arguments)});
}

void Problems::error(Message message, SourceLocation where, std::vector<std::string> arguments)
{
    add({Severity::Error, message, std::move(where), std::move(arguments)});
}

void Problems::blocking(Message message, SourceLocation where, std::vector<std::string> arguments)
{
    add({Severity::Blocking, message, std::move(where), std::move(arguments)});
}

std::size_t Problems::count(Severity severity) const
{
    return m_counts.at(static_cast<std::size_t>(severity));
}

const Problem *Problems::find(std::string_view code) const
{
    const auto found = std::ranges::find(m_list, code, &Problem::code);
    return found == m_list.end() ? nullptr : &*found;
}

} // namespace twinlane
