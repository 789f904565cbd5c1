#include "core/calibration/Log.h"
#include "core/calibration/Unpacking.h"

#include <algorithm>
#include <bit>
#include <istream>
#include <utility>

// A bag is a line with its version, and then records. A record is a header and data, each after its length.
// A header is a list of "name=value", each after its length. A chunk's data are records again. Numbers are
// little-endian.

namespace twinlane::calibration {

namespace {

constexpr std::size_t maxRecordBytes = std::size_t{256} << 20;
constexpr std::size_t maxConnections = 100'000;

enum class Op : std::uint8_t { Message = 2, Bag = 3, Index = 4, Chunk = 5, ChunkInfo = 6, Connection = 7 };

/// The bag cannot be followed beyond here.
struct Damage : std::exception {
};

/// Takes values from the front of some bytes. Throws Damage where they end.
class Bytes
{
public:
    explicit Bytes(std::string_view bytes) : m_rest(bytes) {}

    [[nodiscard]] bool isEmpty() const { return m_rest.empty(); }

    std::string_view take(std::size_t count)
    {
        if (count > m_rest.size())
            throw Damage();
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return taken;
    }

    std::uint64_t natural(std::size_t size = 4)
    {
        std::uint64_t value = 0;
        unsigned shift = 0;
        for (const char byte : take(size))
            value |= std::uint64_t{static_cast<unsigned char>(byte)} << std::exchange(shift, shift + 8);
        return value;
    }

    /// What follows its own length.
    std::string_view counted() { return take(natural()); }

private:
    std::string_view m_rest;
};

std::string_view fieldOf(std::string_view header, std::string_view name)
{
    for (Bytes fields(header); !fields.isEmpty();) {
        const std::string_view field = fields.counted();
        if (field.starts_with(name) && field.substr(name.size()).starts_with('='))
            return field.substr(name.size() + 1);
    }
    throw Damage();
}

std::uint64_t numberOf(std::string_view header, std::string_view name, std::size_t size = 4)
{
    return Bytes(fieldOf(header, name)).natural(size);
}

Op opOf(std::string_view header)
{
    return static_cast<Op>(numberOf(header, "op", 1));
}

enum class Type : std::uint8_t { Other, Twist, TwistStamped, Odometry };

/// The twist's linear.x.
double speedIn(Bytes message, Type type)
{
    if (type != Type::Twist) {
        message.take(12);  // The header's sequence number and stamp,
        message.counted(); // and its frame.
    }
    if (type == Type::Odometry) {
        message.counted();                     // The child frame,
        message.take(std::size_t{7 + 36} * 8); // and the pose with its covariance.
    }
    return std::bit_cast<double>(message.natural(8));
}

class BagReader
{
public:
    BagReader(std::istream &stream, const Path &path) : m_stream(stream), m_log{path.string()}
    {
        m_size = static_cast<std::uint64_t>(m_stream.seekg(0, std::ios::end).tellg());
        m_stream.seekg(0);
    }

    Log read(const std::stop_token &cancel) &&
    {
        constexpr std::string_view version = "#ROSBAG V2.0\n";
        if (const std::string start = next(version.size()); start != version) {
            refuseNonText(start + next(1024), m_log.file);
            throw Refusal(Message("bag.version", "this is not a ROS 1 bag of format 2.0"), {m_log.file});
        }
        std::uint64_t whole = m_position;
        try {
            // Only the index follows the last chunk, and a bag that was never closed has none.
            for (; m_indexAt == 0 || m_position < m_indexAt; whole = m_position) {
                if (cancel.stop_requested())
                    throw Cancelled();
                readRecord();
            }
        } catch (const Damage &) {
            m_log.problems.warning(Message("bag.cut",
                                           "the bag is unfinished or damaged after byte %1; the whole "
                                           "messages up to there are used"),
                                   {m_log.file}, {std::to_string(whole)});
        }
        const bool isCut = !m_log.problems.list().empty();
        for (Log::Channels *channels : {&m_log.commands, &m_log.speeds}) {
            std::erase_if(*channels, [](const auto &channel) { return channel.second.empty(); });
            for (auto &[topic, series] : *channels)
                std::ranges::stable_sort(series, {}, &Reading::time);
            if (channels->empty())
                throw Refusal(isCut ? Message("bag.ruined", "the bag is unfinished or damaged after byte %2, "
                                                            "and has no %1 message up to there")
                                    : Message("bag.no-topic", "the bag has no %1 message"),
                              {m_log.file},
                              {channels == &m_log.commands ? "geometry_msgs/Twist" : "nav_msgs/Odometry",
                               std::to_string(whole)});
        }
        return std::move(m_log);
    }

private:
    struct Connection {
        Type type = Type::Other;
        Series *series = nullptr;
    };

    /// Fewer bytes where the file ends.
    std::string next(std::uint64_t count)
    {
        std::string bytes(std::min({count, m_size - m_position, std::uint64_t{maxRecordBytes}}), '\0');
        m_stream.read(bytes.data(), std::ssize(bytes));
        bytes.resize(static_cast<std::size_t>(m_stream.gcount()));
        m_position += bytes.size();
        return bytes;
    }

    void readRecord()
    {
        const std::string header = next(Bytes(next(4)).natural());
        const std::uint64_t size = Bytes(next(4)).natural();
        const Op op = opOf(header);
        if (op == Op::Chunk && std::max(size, numberOf(header, "size")) > maxRecordBytes)
            throw Refusal(Message("bag.large-chunk", "a chunk of the bag is larger than the limit of %1 MiB"),
                          {m_log.file}, {std::to_string(maxRecordBytes >> 20)});
        std::string data = next(size);
        const bool isWhole = data.size() == size;
        if (op == Op::Chunk)
            readChunk(header, std::move(data));
        else if (op == Op::Bag)
            m_indexAt = numberOf(header, "index_pos", 8);
        else if (isWhole && op != Op::Index && op != Op::ChunkInfo)
            take(header,
                 data); // A chunk that is still open states no size, so its records seem to follow it.
        if (!isWhole)
            throw Damage();
    }

    void readChunk(std::string_view header, std::string data)
    {
        const std::string_view compression = fieldOf(header, "compression");
        const std::uint64_t size = numberOf(header, "size");
        if (size == 0 && compression != "none")
            data = next(maxRecordBytes); // It is still open, and runs to the file's end.
        const std::size_t limit = size == 0 ? maxRecordBytes : size;
        if (compression == "bz2")
            data = unpackBz2(std::move(data), limit);
        else if (compression == "lz4")
            data = unpackLz4(data, limit);
        else if (compression != "none")
            throw Damage();
        for (Bytes records(data); !records.isEmpty();) {
            const std::string_view inner = records.counted();
            take(inner, records.counted());
        }
        if (data.size() != size)
            throw Damage();
    }

    void take(std::string_view header, std::string_view data)
    {
        const Op op = opOf(header);
        if (op == Op::Connection)
            connect(header, data);
        else if (op == Op::Message)
            note(header, data);
        else
            throw Damage();
    }

    void connect(std::string_view header, std::string_view data)
    {
        const std::string_view name = fieldOf(data, "type");
        const Type type = name == "geometry_msgs/Twist"          ? Type::Twist
                          : name == "geometry_msgs/TwistStamped" ? Type::TwistStamped
                          : name == "nav_msgs/Odometry"          ? Type::Odometry
                                                                 : Type::Other;
        if (type == Type::Other)
            return;
        if (m_connections.size() >= maxConnections)
            throw Damage();
        Log::Channels &channels = type == Type::Odometry ? m_log.speeds : m_log.commands;
        const std::uint64_t id = numberOf(header, "conn");
        if (!m_connections.contains(id))
            m_connections[id] = {type, &channels[std::string(fieldOf(header, "topic").substr(0, 1000))]};
    }

    /// At the time of its recording, since the stamps within may be of different machines' clocks.
    void note(std::string_view header, std::string_view data)
    {
        const auto found = m_connections.find(numberOf(header, "conn"));
        if (found == m_connections.end())
            return;
        if (++m_readings > maxReadings)
            throw Refusal(Message("calibration.too-long", "the log has more than %1 commands and speeds"),
                          {m_log.file}, {std::to_string(maxReadings)});
        Bytes time(fieldOf(header, "time"));
        const auto seconds = static_cast<double>(time.natural());
        const auto nanoseconds = static_cast<double>(time.natural());
        if (const double speed = speedIn(Bytes(data), found->second.type); std::isfinite(speed))
            found->second.series->push_back({seconds + nanoseconds / 1e9, speed});
    }

    std::istream &m_stream;
    Log m_log;
    std::uint64_t m_size = 0;
    std::uint64_t m_position = 0;
    std::uint64_t m_indexAt = 0;
    std::map<std::uint64_t, Connection> m_connections;
    std::size_t m_readings = 0;
};

} // namespace

Log readBag(std::istream &stream, const Path &path, const std::stop_token &cancel)
{
    return BagReader(stream, path).read(cancel);
}

} // namespace twinlane::calibration
