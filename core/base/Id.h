#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace twinlane {

/// An index into one table of an immutable value. The tag keeps the ids of different tables apart.
template <class Tag>
class Id
{
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : m_index(static_cast<std::uint32_t>(index)) {}

    [[nodiscard]] constexpr std::size_t index() const { return m_index; }
    constexpr explicit operator bool() const { return m_index != nothing; }
    auto operator<=>(const Id &) const = default;

private:
    static constexpr std::uint32_t nothing = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t m_index = nothing;
};

using AgentId = Id<struct AgentTag>;

} // namespace twinlane
