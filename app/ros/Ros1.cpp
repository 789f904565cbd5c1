#include "app/ros/Fields.h"
#include "app/ros/Program.h"
#include "core/base/Problem.h"

#include <geometry_msgs/Twist.h>
#include <nav_msgs/Odometry.h>
#include <ros/network.h>
#include <ros/ros.h>
#include <rosgraph_msgs/Clock.h>
#include <sensor_msgs/LaserScan.h>
#include <sensor_msgs/NavSatFix.h>

#include <cstdlib>
#include <thread>

namespace twinlane::rosapp {

namespace {

using namespace bridge;

/// ROS's headers ask an allocator for `rebind`, which C++20 has taken from the standard one.
template <class Item>
struct Allocator : std::allocator<Item> {
    using std::allocator<Item>::allocator;
    template <class Other>
    struct rebind { // NOLINT(readability-identifier-naming)
        using other = Allocator<Other>;
    };
};
using Heap = Allocator<char>;

/// In the order of Sample's alternatives.
using Messages =
    std::tuple<geometry_msgs::Twist_<Heap>, nav_msgs::Odometry_<Heap>, sensor_msgs::LaserScan_<Heap>,
               sensor_msgs::NavSatFix_<Heap>, rosgraph_msgs::Clock_<Heap>, geometry_msgs::Vector3_<Heap>>;
template <class Value>
using MessageOf = std::tuple_element_t<indexOf<Value>(), Messages>;

constexpr std::uint32_t queueLength = 10;

ros::Time timeOf(double seconds)
{
    const Stamp stamp = Stamp::of(seconds);
    return {static_cast<std::uint32_t>(stamp.seconds), stamp.nanoseconds};
}

template <class Value>
MessageOf<Value> encode(const Value &value)
{
    MessageOf<Value> message;
    if constexpr (std::is_same_v<Value, Clock>)
        message.clock = timeOf(value.time);
    else
        writeFields(value, message);
    if constexpr (Stamped<Value>) {
        message.header.stamp = timeOf(value.stamp);
        message.header.frame_id = value.frame;
    }
    if constexpr (std::is_same_v<Value, Odometry>)
        message.child_frame_id = value.childFrame;
    if constexpr (std::is_same_v<Value, LaserScan>)
        message.ranges.assign(value.ranges.begin(), value.ranges.end());
    return message;
}

template <class Value>
Value decode(const MessageOf<Value> &message)
{
    Value value;
    if constexpr (std::is_same_v<Value, Clock>)
        value.time = message.clock.toSec();
    else
        readFields(message, value);
    if constexpr (Stamped<Value>) {
        value.stamp = message.header.stamp.toSec();
        value.frame = message.header.frame_id;
    }
    if constexpr (std::is_same_v<Value, Odometry>)
        value.childFrame = message.child_frame_id;
    if constexpr (std::is_same_v<Value, LaserScan>)
        value.ranges.assign(message.ranges.begin(), message.ranges.end());
    return value;
}

/// The master's own word, since two nodes may know it by different names, or two masters by the same.
std::string identifyMaster()
{
    XmlRpc::XmlRpcValue caller;
    caller[0] = ros::this_node::getName();
    XmlRpc::XmlRpcValue reply;
    XmlRpc::XmlRpcValue uri;
    XmlRpc::XmlRpcValue process;
    if (!ros::master::execute("getUri", caller, reply, uri, false)
        || !ros::master::execute("getPid", caller, reply, process, false))
        throw Refusal(Message("ros.master", "no ROS master answers here"), {ros::master::getURI()});
    return static_cast<std::string>(uri) + " (process " + std::to_string(static_cast<int>(process)) + ')';
}

/// Expects ros::init().
class Ros1Bus : public Bus
{
public:
    Ros1Bus() { m_spinner.start(); }
    ~Ros1Bus() override
    {
        // roscpp sends on a thread of its own and cannot flush, and the last message may be a stop.
        std::this_thread::sleep_for(std::chrono::milliseconds(250));
    }
    Ros1Bus(const Ros1Bus &) = delete;
    Ros1Bus(Ros1Bus &&) = delete;
    Ros1Bus &operator=(const Ros1Bus &) = delete;
    Ros1Bus &operator=(Ros1Bus &&) = delete;

    [[nodiscard]] std::string address() const override { return m_address; }

    void advertise(const std::string &topic, Kind kind) override
    {
        withSampleOf(kind, [&]<class Value>(const Value &) {
            m_publishers[topic] = m_node.advertise<MessageOf<Value>>(topic, queueLength);
        });
        require(m_publishers[topic], topic);
    }

    void subscribe(const std::string &topic, Kind kind) override
    {
        withSampleOf(kind, [&]<class Value>(const Value &) {
            const auto hear = [this, topic](const typename MessageOf<Value>::ConstPtr &message) {
                deliver(topic, decode<Value>(*message));
            };
            m_subscribers.push_back(m_node.subscribe<MessageOf<Value>>(topic, queueLength, hear, {},
                                                                       ros::TransportHints().tcpNoDelay()));
        });
        require(m_subscribers.back(), topic);
    }

    void publish(const std::string &topic, const Sample &sample) override
    {
        if (!ros::ok())
            throw Refusal(Message("ros.shut-down", "ROS has shut this node down"), {m_address});
        std::visit([&](const auto &value) { m_publishers.at(topic).publish(encode(value)); }, sample);
    }

private:
    static void require(const void *handle, const std::string &topic)
    {
        if (!handle)
            throw Refusal(Message("ros.topic", "the master does not take this topic"), {topic});
    }

    std::string m_address =
        identifyMaster(); // First, since a node would wait for a master that is not there.
    ros::NodeHandle m_node;
    std::map<std::string, ros::Publisher> m_publishers;
    std::vector<ros::Subscriber> m_subscribers;
    ros::AsyncSpinner m_spinner{1};
};

std::unique_ptr<Bus> join(const std::string &master, const std::string &nodeName)
{
    const char *inherited = secure_getenv("ROS_MASTER_URI");
    const std::string uri = !master.empty() ? master : inherited ? inherited : "http://localhost:11311";
    std::string host;
    std::uint32_t port = 0;
    if (!uri.starts_with("http://") || !ros::network::splitURI(uri, host, port))
        throw Refusal(Message("ros.uri", "a master's address looks like http://HOST:PORT"), {uri});
    ros::init(ros::M_string{{"__master", uri}}, nodeName,
              ros::init_options::AnonymousName | ros::init_options::NoSigintHandler
                  | ros::init_options::NoRosout);
    ros::master::setRetryTimeout(ros::WallDuration(1.0));
    return std::make_unique<Ros1Bus>();
}

} // namespace

} // namespace twinlane::rosapp

int main(int argc, char **argv)
{
    using namespace twinlane::rosapp;
    return runProgram({"twinlane-ros1", "Twinlane's bridge and stand-in robot for ROS 1", "--master",
                       "Its URI (default: ROS_MASTER_URI)", &join},
                      argc, argv);
}
