#pragma once

#include "core/base/Problem.h"
#include "core/twin/CloudFile.h"

#include <algorithm>
#include <bit>
#include <cstring>

// The readers behind readCloud(), and what they share.

namespace twinlane::twin {

/// Collects points as a reader finds them.
class CloudCollector
{
public:
    CloudCollector(const Path &path, std::size_t most) : m_file(path.string()), m_most(most) {}

    [[nodiscard]] bool isSatisfied() const
    {
        return m_most < maxCloudPoints && m_cloud.points.size() >= m_most;
    }
    [[nodiscard]] bool isEmpty() const { return m_cloud.points.empty(); }

    /// Throws Refusal beyond the limit.
    void expect(double count) const;
    /// Before the first point, if colours may run from 0 to 1.
    void expectFractions() { m_white = 1.0; }
    void setUnits(const geo::Units &units) { m_cloud.units = units; }
    /// Colours run up to 255 or 65,535, whichever holds them all, since writers ignore their fields' widths.
    /// A scanner's missed shots, which are not numbers, are passed over.
    void add(Vec3 place, Vec3 color = {});

    [[noreturn]] void refuse(Message message, int line = 0, const std::string &argument = {}) const;
    [[noreturn]] void refuseAsCut() const;

    [[nodiscard]] RawCloud take() &&;

private:
    void widenColors(double white);

    std::string m_file;
    std::size_t m_most;
    double m_white = 255.0;
    RawCloud m_cloud;
};

void readLas(std::string_view bytes, CloudCollector &cloud);
void readPly(std::string_view bytes, CloudCollector &cloud);

/// Removes the first line with its end, and returns it without.
std::string_view takeLine(std::string_view &text);

/// The bytes must reach that far.
template <class Number>
double numberAt(std::string_view bytes, std::size_t offset, std::endian order = std::endian::little)
{
    std::array<char, sizeof(Number)> raw{};
    std::memcpy(raw.data(), bytes.data() + offset, raw.size());
    if (order != std::endian::native)
        std::ranges::reverse(raw);
    return static_cast<double>(std::bit_cast<Number>(raw));
}

} // namespace twinlane::twin
