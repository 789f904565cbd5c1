#include "core/recording/Coding.h"

#include <utility>

namespace twinlane::recording {

namespace {

std::string_view takeBytes(std::string_view &bytes, std::uint64_t count)
{
    require(count <= bytes.size(), "a length reaches beyond its block");
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

} // namespace

void reject(const char *why)
{
    throw Malformed(why);
}

void Encoder::text(Column column, const std::string &value)
{
    put(column, value.size());
    m_columns[column] += value;
}

std::vector<std::string> Encoder::takeParts()
{
    std::size_t count = maxColumns;
    while (count > 0 && m_columns[count - 1].empty())
        --count;
    std::vector<std::string> parts(1);
    append(parts.front(), count);
    for (std::size_t i = 0; i < count; ++i) {
        append(parts.front(), m_columns[i].size());
        parts.push_back(std::exchange(m_columns[i], {}));
    }
    return parts;
}

Decoder::Decoder(std::string_view bytes)
{
    const std::uint64_t count = take(bytes);
    require(count <= maxColumns, "a block has too many columns");
    std::array<std::uint64_t, maxColumns> sizes{};
    for (std::size_t i = 0; i < count; ++i)
        sizes[i] = take(bytes);
    for (std::size_t i = 0; i < count; ++i)
        m_columns[i] = takeBytes(bytes, sizes[i]);
    require(bytes.empty(), "a block is longer than its columns");
}

void Decoder::text(Column column, std::string &value)
{
    const std::uint64_t size = take(m_columns[column]);
    value = takeBytes(m_columns[column], size);
}

std::size_t Decoder::valuesLeftIn(Column column) const
{
    std::size_t count = 0;
    for (const char byte : m_columns[column])
        count += static_cast<std::size_t>(static_cast<std::uint8_t>(byte) < 0x80);
    return count;
}

void Decoder::catchUpWith(const Decoder &copy, Column first, Column last)
{
    std::copy(copy.m_columns.begin() + first, copy.m_columns.begin() + last + 1, m_columns.begin() + first);
}

void Decoder::finish() const
{
    require(std::ranges::all_of(m_columns, &std::string_view::empty), "a column has values left over");
}

std::uint64_t Decoder::takeLong(std::string_view &bytes)
{
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        require(!bytes.empty(), "a column has too few values");
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80)
            return value;
    }
    reject("a number is too long");
}

} // namespace twinlane::recording
