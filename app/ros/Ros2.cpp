#include "app/ros/Fields.h"
#include "app/ros/Program.h"
#include "core/base/Problem.h"
#include "core/base/Text.h"

#include <Ros2Messages.h>
#include <dds/dds.h>

#include <cstdlib>
#include <list>
#include <map>

namespace twinlane::rosapp {

namespace {

using namespace bridge;

/// In the order of Sample's alternatives, as is `topicTypes`.
using Messages = std::tuple<geometry_msgs_msg_dds__Twist_, nav_msgs_msg_dds__Odometry_,
                            sensor_msgs_msg_dds__LaserScan_, sensor_msgs_msg_dds__NavSatFix_,
                            rosgraph_msgs_msg_dds__Clock_, geometry_msgs_msg_dds__Vector3_>;
template <class Value>
using MessageOf = std::tuple_element_t<indexOf<Value>(), Messages>;

struct TopicType {
    const dds_topic_descriptor_t *descriptor = nullptr;
    bool isReliable = false;
    int depth = 0;
};

/// With ROS 2's profiles: the default one, and those for sensor data and for the clock.
constexpr std::array<TopicType, kindNames.size()> topicTypes{{
    {&geometry_msgs_msg_dds__Twist__desc, true, 10},
    {&nav_msgs_msg_dds__Odometry__desc, true, 10},
    {&sensor_msgs_msg_dds__LaserScan__desc, false, 5},
    {&sensor_msgs_msg_dds__NavSatFix__desc, false, 5},
    {&rosgraph_msgs_msg_dds__Clock__desc, false, 1},
    {&geometry_msgs_msg_dds__Vector3__desc, true, 10},
}};

builtin_interfaces_msg_dds__Time_ timeOf(double seconds)
{
    const Stamp stamp = Stamp::of(seconds);
    return {stamp.seconds, stamp.nanoseconds};
}

double secondsOf(const builtin_interfaces_msg_dds__Time_ &time)
{
    return time.sec + time.nanosec * 1e-9;
}

/// The message points into the value.
template <class Value>
MessageOf<Value> encode(Value &value)
{
    MessageOf<Value> message{};
    if constexpr (std::is_same_v<Value, Clock>)
        message.clock = timeOf(value.time);
    else
        writeFields(value, message);
    if constexpr (Stamped<Value>)
        message.header = {timeOf(value.stamp), value.frame.data()};
    if constexpr (std::is_same_v<Value, Odometry>)
        message.child_frame_id = value.childFrame.data();
    if constexpr (std::is_same_v<Value, LaserScan>) {
        const auto count = static_cast<std::uint32_t>(value.ranges.size());
        message.ranges = {count, count, value.ranges.data(), false};
    }
    return message;
}

template <class Value>
Value decode(const MessageOf<Value> &message)
{
    Value value;
    if constexpr (std::is_same_v<Value, Clock>)
        value.time = secondsOf(message.clock);
    else
        readFields(message, value);
    if constexpr (Stamped<Value>) {
        value.stamp = secondsOf(message.header.stamp);
        value.frame = message.header.frame_id;
    }
    if constexpr (std::is_same_v<Value, Odometry>)
        value.childFrame = message.child_frame_id;
    if constexpr (std::is_same_v<Value, LaserScan>)
        value.ranges.assign(message.ranges._buffer, message.ranges._buffer + message.ranges._length);
    return value;
}

dds_entity_t checked(dds_entity_t entity, const std::string &what)
{
    if (entity < 0)
        throw Refusal(Message("ros.dds", "DDS refuses this: %1"), {what}, {dds_strretcode(entity)});
    return entity;
}

auto qualityOf(bool isReliable, int depth)
{
    std::unique_ptr<dds_qos_t, decltype(&dds_delete_qos)> quality(dds_create_qos(), &dds_delete_qos);
    dds_qset_reliability(quality.get(), isReliable ? DDS_RELIABILITY_RELIABLE : DDS_RELIABILITY_BEST_EFFORT,
                         DDS_MSECS(10));
    dds_qset_history(quality.get(), DDS_HISTORY_KEEP_LAST, depth);
    dds_qset_durability(quality.get(), DDS_DURABILITY_VOLATILE);
    return quality;
}

class Ros2Bus : public Bus
{
public:
    explicit Ros2Bus(dds_domainid_t domain)
        : m_address("DDS domain " + std::to_string(domain)),
          m_participant(checked(dds_create_participant(domain, nullptr, nullptr), m_address))
    {
    }
    /// Reliable writers linger until what they have written is acknowledged.
    ~Ros2Bus() override { dds_delete(m_participant); }
    Ros2Bus(const Ros2Bus &) = delete;
    Ros2Bus(Ros2Bus &&) = delete;
    Ros2Bus &operator=(const Ros2Bus &) = delete;
    Ros2Bus &operator=(Ros2Bus &&) = delete;

    [[nodiscard]] std::string address() const override { return m_address; }

    void advertise(const std::string &topic, Kind kind) override
    {
        const TopicType &type = topicTypes.at(static_cast<std::size_t>(kind));
        m_writers[topic] = checked(dds_create_writer(m_participant, topicOf(topic, type),
                                                     qualityOf(type.isReliable, type.depth).get(), nullptr),
                                   topic);
    }

    void subscribe(const std::string &topic, Kind kind) override
    {
        const TopicType &type = topicTypes.at(static_cast<std::size_t>(kind));
        const std::unique_ptr<dds_listener_t, decltype(&dds_delete_listener)> listener(
            dds_create_listener(&m_subscriptions.emplace_back(Subscription{this, topic})),
            &dds_delete_listener);
        withSampleOf(
            kind, [&]<class Value>(const Value &) { dds_lset_data_available(listener.get(), &hear<Value>); });
        // A best-effort reader hears writers of both sorts. Only commands are worth sending again.
        checked(dds_create_reader(m_participant, topicOf(topic, type),
                                  qualityOf(kind == Kind::Twist, type.depth).get(), listener.get()),
                topic);
    }

    void publish(const std::string &topic, const Sample &sample) override
    {
        const auto write = [&](auto value) {
            const auto message = encode(value);
            dds_write(m_writers.at(topic), &message);
        };
        std::visit(write, sample);
    }

private:
    struct Subscription {
        Ros2Bus *bus = nullptr;
        std::string topic;
    };

    template <class Value>
    static void hear(dds_entity_t reader, void *context)
    {
        const auto &subscription = *static_cast<const Subscription *>(context);
        dds_sample_info_t info{};
        for (void *loan = nullptr; dds_take(reader, &loan, &info, 1, 1) > 0; loan = nullptr) {
            if (info.valid_data)
                subscription.bus->deliver(subscription.topic,
                                          decode<Value>(*static_cast<const MessageOf<Value> *>(loan)));
            dds_return_loan(reader, &loan, 1);
        }
    }

    [[nodiscard]] dds_entity_t topicOf(const std::string &name, const TopicType &type) const
    {
        return checked(
            dds_create_topic(m_participant, type.descriptor, ("rt" + name).c_str(), nullptr, nullptr), name);
    }

    std::string m_address;
    dds_entity_t m_participant = 0;
    std::map<std::string, dds_entity_t> m_writers;
    std::list<Subscription> m_subscriptions;
};

std::unique_ptr<Bus> join(const std::string &domain, const std::string & /*nodeName*/)
{
    constexpr double highest = 232;
    const char *inherited = secure_getenv("ROS_DOMAIN_ID");
    const std::string text = domain.empty() && inherited ? inherited : domain;
    const std::optional<double> number = text.empty() ? 0.0 : parseFinite(text);
    if (!number || *number < 0 || *number > highest || *number != std::floor(*number))
        throw Refusal(Message("ros.domain", "a domain is a whole number from 0 to 232"), {text});
    return std::make_unique<Ros2Bus>(static_cast<dds_domainid_t>(*number));
}

} // namespace

} // namespace twinlane::rosapp

int main(int argc, char **argv)
{
    using namespace twinlane::rosapp;
    return runProgram({"twinlane-ros2", "Twinlane's bridge and stand-in robot for ROS 2", "--domain",
                       "Its number (default: ROS_DOMAIN_ID, or 0)", &join},
                      argc, argv);
}
