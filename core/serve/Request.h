#pragma once

#include "core/base/Problem.h"

#include <nlohmann/json.hpp>

#include <optional>

namespace twinlane::serve {

using Json = nlohmann::json;

/// One JSON object from a client. Whatever is missing or unusable in it throws Refusal.
class Request
{
public:
    /// Refers to the object.
    explicit Request(const Json &object) : m_object(&object) {}

    [[nodiscard]] const Json &json() const { return *m_object; }
    [[nodiscard]] bool has(const char *name) const { return m_object->contains(name); }

    [[nodiscard]] double number(const char *name, double least = -1e7, double most = 1e7) const;
    [[nodiscard]] double numberOr(double fallback, const char *name, double least = -1e7,
                                  double most = 1e7) const
    {
        return has(name) ? number(name, least, most) : fallback;
    }
    [[nodiscard]] bool flagOr(bool fallback, const char *name) const;
    [[nodiscard]] std::string text(const char *name) const;
    [[nodiscard]] std::string textOr(const std::string &fallback, const char *name) const
    {
        return has(name) ? text(name) : fallback;
    }
    /// The index of its word among these.
    [[nodiscard]] std::size_t choice(const char *name, std::initializer_list<std::string_view> words) const;
    [[nodiscard]] Request object(const char *name) const;
    /// None if it is absent.
    [[nodiscard]] std::vector<Request> objects(const char *name) const;

private:
    const Json *m_object;
};

/// Always an object.
[[nodiscard]] Json parseLine(std::string_view line);
[[nodiscard]] std::string lineOf(const Json &message);
[[nodiscard]] Json errorOf(const Problem &problem);

[[noreturn]] void refuse(Message message, std::vector<std::string> arguments = {});

} // namespace twinlane::serve
