#pragma once

#include "core/base/Id.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <stdexcept>
#include <string>
#include <vector>

// Values as varints in columns. Like values share a column, which is what makes them compress.
//
// Encoder and Decoder have the same functions, so each part of the format is one template that runs in both
// directions. The two cannot drift apart, and nothing is written that would be refused when it is read.

namespace twinlane::recording {

/// A value breaks the rules of the format, or the bytes are damaged.
class Malformed : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

[[noreturn]] void reject(const char *why);

inline void require(bool holds, const char *why = "a value is out of range")
{
    if (!holds) [[unlikely]]
        reject(why);
}

using Column = std::uint8_t;
inline constexpr std::size_t maxColumns = 64;

/// Both ends are included.
struct Range {
    std::int64_t least = 0;
    std::int64_t most = 0;

    [[nodiscard]] bool contains(std::int64_t value) const { return least <= value && value <= most; }
};

/// For lists that only the size of their block limits.
inline constexpr Range anyLength{0, 1 << 30};

/// The indices of a table.
[[nodiscard]] inline Range below(std::size_t size)
{
    return {0, static_cast<std::int64_t>(size) - 1};
}

/// Predicts the next of a series of doubles from their bit patterns, so that nothing is rounded.
struct Series {
    bool isSmooth = false; ///< Whether to expect the last change again, rather than the last value.
    std::uint64_t last = 0;
    std::uint64_t change = 0;

    [[nodiscard]] std::uint64_t expected() const { return isSmooth ? last + change : last; }
    void add(std::uint64_t bits)
    {
        change = bits - last;
        last = bits;
    }
};

/// Far beyond any real length or speed, yet sums and squares stay finite.
inline constexpr double maxMagnitude = 1e15;

class Encoder
{
public:
    static constexpr bool isReading = false;

    /// Stores how far the value is above the least of its range.
    template <class Integer>
    void natural(Column column, const Integer &value, Range range)
    {
        require(range.contains(static_cast<std::int64_t>(value)));
        put(column, static_cast<std::uint64_t>(static_cast<std::int64_t>(value) - range.least));
    }

    /// Stores how far the value is from the expected one.
    template <class Integer>
    void integer(Column column, const Integer &value, Range range, std::int64_t expected = 0)
    {
        require(range.contains(static_cast<std::int64_t>(value)));
        putSigned(column, static_cast<std::uint64_t>(static_cast<std::int64_t>(value) - expected));
    }

    /// Any 64 bits.
    void bits(Column column, std::uint64_t value) { put(column, value); }

    /// Stores nothing, since the value follows from others.
    template <class Value>
    void implied(const Value &value, const Value &follows)
    {
        require(value == follows, "a value does not follow from those before it");
    }

    /// An id in a table of this size, or null.
    template <class Tag>
    void optionalId(Column column, Id<Tag> id, std::size_t size)
    {
        require(!id || id.index() < size);
        put(column, id ? id.index() + 1 : 0);
    }

    template <class Tag>
    void id(Column column, Id<Tag> id, Range indices)
    {
        natural(column, id.index(), indices);
    }

    /// Stores the position in a list of all values, so that the format does not depend on an enum's order.
    template <class Value, std::size_t Count>
    void choice(Column column, Value value, const std::array<Value, Count> &values)
    {
        natural(column, std::ranges::find(values, value) - values.begin(), below(Count));
    }

    template <class Real>
    void real(Column column, const Real &value, Series &series, double most = maxMagnitude)
    {
        require(std::abs(value) <= most);
        const auto pattern = std::bit_cast<std::uint64_t>(static_cast<double>(value));
        putSigned(column, pattern - series.expected());
        series.add(pattern);
    }

    void text(Column column, const std::string &value);

    /// Stores the length, and calls code(item, index) for each item.
    template <class Item, class Code>
    void list(Column column, const std::vector<Item> &items, Range length, const Code &code)
    {
        natural(column, items.size(), length);
        for (std::size_t i = 0; i < items.size(); ++i)
            code(items[i], i);
    }

    /// For a column that is left empty when it has nothing to say.
    [[nodiscard]] static bool holds(Column /*column*/, bool isNeeded) { return isNeeded; }

    /// The table of the columns' sizes, and then the columns. Joined, they are what a Decoder takes.
    [[nodiscard]] std::vector<std::string> takeParts();

private:
    static void append(std::string &bytes, std::uint64_t value)
    {
        for (; value >= 0x80; value >>= 7)
            bytes.push_back(static_cast<char>(value | 0x80));
        bytes.push_back(static_cast<char>(value));
    }
    void put(Column column, std::uint64_t value) { append(m_columns[column], value); }
    /// Zigzag: 0, -1, 1, -2 and so on become 0, 1, 2, 3.
    void putSigned(Column column, std::uint64_t value) { put(column, (value << 1) ^ (0 - (value >> 63))); }

    std::array<std::string, maxColumns> m_columns;
};

/// Every function throws Malformed rather than give a value that is out of its range.
class Decoder
{
public:
    static constexpr bool isReading = true;

    /// The bytes must outlive it.
    explicit Decoder(std::string_view bytes);

    template <class Integer>
    void natural(Column column, Integer &value, Range range)
    {
        assign(value, take(m_columns[column]) + static_cast<std::uint64_t>(range.least), range);
    }

    template <class Integer>
    void integer(Column column, Integer &value, Range range, std::int64_t expected = 0)
    {
        assign(value, takeSigned(column) + static_cast<std::uint64_t>(expected), range);
    }

    void bits(Column column, std::uint64_t &value) { value = take(m_columns[column]); }

    template <class Value>
    void implied(Value &value, const Value &follows)
    {
        value = follows;
    }

    template <class Tag>
    void optionalId(Column column, Id<Tag> &id, std::size_t size)
    {
        std::size_t number = 0;
        natural(column, number, below(size + 1));
        id = number == 0 ? Id<Tag>() : Id<Tag>(number - 1);
    }

    template <class Tag>
    void id(Column column, Id<Tag> &id, Range indices)
    {
        std::size_t index = 0;
        natural(column, index, indices);
        id = Id<Tag>(index);
    }

    template <class Value, std::size_t Count>
    void choice(Column column, Value &value, const std::array<Value, Count> &values)
    {
        std::size_t index = 0;
        natural(column, index, below(Count));
        value = values[index];
    }

    template <class Real>
    void real(Column column, Real &value, Series &series, double most = maxMagnitude)
    {
        series.add(takeSigned(column) + series.expected());
        const auto number = std::bit_cast<double>(series.last);
        require(std::abs(number) <= most);
        value = static_cast<Real>(number);
    }

    void text(Column column, std::string &value);

    /// The list grows as its items are read, so a false length runs out of bytes before it costs memory.
    template <class Item, class Code>
    void list(Column column, std::vector<Item> &items, Range length, const Code &code)
    {
        std::size_t count = 0;
        natural(column, count, length);
        items.clear();
        items.reserve(std::min<std::size_t>(count, 256));
        for (std::size_t i = 0; i < count; ++i)
            code(items.emplace_back(), i);
    }

    [[nodiscard]] bool holds(Column column, bool /*isNeeded*/) const { return !m_columns[column].empty(); }

    [[nodiscard]] std::size_t valuesLeftIn(Column column) const;
    /// Goes on in these columns from where a copy has got to, which may have read them on another thread.
    void catchUpWith(const Decoder &copy, Column first, Column last);

    /// Requires that everything has been read.
    void finish() const;

private:
    template <class Integer>
    static void assign(Integer &value, std::uint64_t pattern, Range range)
    {
        require(range.contains(static_cast<std::int64_t>(pattern)));
        value = static_cast<Integer>(static_cast<std::int64_t>(pattern));
    }
    /// Numbers of one byte and of two alternate in no order, so no branch tells them apart.
    static std::uint64_t take(std::string_view &bytes)
    {
        if (bytes.size() < 2 || (bytes[0] & bytes[1] & 0x80) != 0) [[unlikely]]
            return takeLong(bytes);
        const std::uint64_t low = static_cast<std::uint8_t>(bytes[0]);
        const std::uint64_t high = static_cast<std::uint8_t>(bytes[1]);
        const std::uint64_t goesOn = low >> 7;
        bytes.remove_prefix(1 + goesOn);
        return (low & 0x7FU) | (high << 7) * goesOn;
    }
    static std::uint64_t takeLong(std::string_view &bytes);
    std::uint64_t takeSigned(Column column)
    {
        const std::uint64_t zigzag = take(m_columns[column]);
        return (zigzag >> 1) ^ (0 - (zigzag & 1));
    }

    std::array<std::string_view, maxColumns> m_columns;
};

} // namespace twinlane::recording
