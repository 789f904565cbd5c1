// A participant of Fast DDS, on loopback, that passes messages as bytes. The tests encode and decode them.
//
//   twinlane-fastdds-peer DOMAIN
//   in:  subscribe TOPIC TYPE reliable|best-effort
//   in:  publish TOPIC TYPE HEX        It is repeated twenty times a second, until the topic's next.
//   out: TOPIC HEX

#include <fastdds/dds/domain/DomainParticipant.hpp>
#include <fastdds/dds/domain/DomainParticipantFactory.hpp>
#include <fastdds/dds/publisher/DataWriter.hpp>
#include <fastdds/dds/publisher/Publisher.hpp>
#include <fastdds/dds/subscriber/DataReader.hpp>
#include <fastdds/dds/subscriber/DataReaderListener.hpp>
#include <fastdds/dds/subscriber/SampleInfo.hpp>
#include <fastdds/dds/subscriber/Subscriber.hpp>
#include <fastdds/rtps/transport/UDPv4TransportDescriptor.h>
#include <fastrtps/utils/IPLocator.h>

#include <iostream>
#include <map>
#include <mutex>
#include <span>
#include <thread>

namespace {

namespace fast = eprosima::fastdds::dds;
namespace rtps = eprosima::fastrtps::rtps;

constexpr std::uint32_t largestMessage = 16384;

/// Its samples are strings of hexadecimal digits, which begin with the encapsulation header.
class HexType : public fast::TopicDataType
{
public:
    explicit HexType(const std::string &name)
    {
        setName(name.c_str());
        m_typeSize = largestMessage;
        m_isGetKeyDefined = false;
    }

    bool serialize(void *data, rtps::SerializedPayload_t *payload) override
    {
        const auto &digits = *static_cast<const std::string *>(data);
        payload->encapsulation = CDR_LE;
        payload->length = std::min(static_cast<std::uint32_t>(digits.size() / 2), payload->max_size);
        for (std::size_t i = 0; i < payload->length; ++i)
            payload->data[i] = static_cast<rtps::octet>(std::stoi(digits.substr(2 * i, 2), nullptr, 16));
        return true;
    }

    bool deserialize(rtps::SerializedPayload_t *payload, void *data) override
    {
        constexpr std::string_view alphabet = "0123456789abcdef";
        auto &digits = *static_cast<std::string *>(data);
        digits.clear();
        for (const rtps::octet byte : std::span(payload->data, payload->length))
            digits.append({alphabet[byte / 16], alphabet[byte % 16]});
        return true;
    }

    std::function<std::uint32_t()> getSerializedSizeProvider(void *) override
    {
        return [] { return largestMessage; };
    }
    void *createData() override { return new std::string; }
    void deleteData(void *data) override { delete static_cast<std::string *>(data); }
    bool getKey(void *, rtps::InstanceHandle_t *, bool) override { return false; }
};

class Printer : public fast::DataReaderListener
{
public:
    void on_data_available(fast::DataReader *reader) override
    {
        std::string digits;
        fast::SampleInfo info;
        while (reader->take_next_sample(&digits, &info) == ReturnCode_t::RETCODE_OK) {
            const std::scoped_lock lock(m_mutex);
            if (info.valid_data)
                std::cout << reader->get_topicdescription()->get_name() << ' ' << digits << '\n'
                          << std::flush;
        }
    }

private:
    std::mutex m_mutex;
};

class Peer
{
public:
    explicit Peer(fast::DomainParticipant &participant) : m_participant(participant) {}

    void subscribe(const std::string &topic, const std::string &type, bool isReliable)
    {
        fast::DataReaderQos quality;
        quality.reliability().kind =
            isReliable ? fast::RELIABLE_RELIABILITY_QOS : fast::BEST_EFFORT_RELIABILITY_QOS;
        quality.history().depth = 10;
        m_subscriber->create_datareader(topicOf(topic, type), quality, &m_printer);
    }

    void publish(const std::string &topic, const std::string &type, const std::string &digits)
    {
        const std::scoped_lock lock(m_mutex);
        Output &output = m_outputs[topic];
        output.digits = digits;
        fast::DataWriterQos quality;
        quality.durability().kind = fast::VOLATILE_DURABILITY_QOS;
        if (!output.writer)
            output.writer = m_publisher->create_datawriter(topicOf(topic, type), quality);
    }

    void repeat()
    {
        const std::scoped_lock lock(m_mutex);
        for (auto &[topic, output] : m_outputs)
            output.writer->write(&output.digits);
    }

private:
    struct Output {
        fast::DataWriter *writer = nullptr;
        std::string digits;
    };

    fast::Topic *topicOf(const std::string &name, const std::string &type)
    {
        if (m_participant.find_type(type).empty())
            m_participant.register_type(fast::TypeSupport(new HexType(type)));
        fast::Topic *&topic = m_topics[name];
        if (!topic)
            topic = m_participant.create_topic(name, type, fast::TOPIC_QOS_DEFAULT);
        return topic;
    }

    fast::DomainParticipant &m_participant;
    fast::Publisher *m_publisher = m_participant.create_publisher(fast::PUBLISHER_QOS_DEFAULT);
    fast::Subscriber *m_subscriber = m_participant.create_subscriber(fast::SUBSCRIBER_QOS_DEFAULT);
    Printer m_printer;
    std::mutex m_mutex;
    std::map<std::string, fast::Topic *> m_topics;
    std::map<std::string, Output> m_outputs;
};

fast::DomainParticipantQos onlyLoopback()
{
    const auto transport = std::make_shared<eprosima::fastdds::rtps::UDPv4TransportDescriptor>();
    transport->interfaceWhiteList.emplace_back("127.0.0.1");
    transport->maxInitialPeersRange = 30;
    rtps::Locator_t loopback;
    rtps::IPLocator::setIPv4(loopback, "127.0.0.1");
    fast::DomainParticipantQos quality;
    quality.transport().use_builtin_transports = false;
    quality.transport().user_transports = {transport};
    quality.wire_protocol().builtin.initialPeersList.push_back(loopback);
    quality.wire_protocol().builtin.metatrafficUnicastLocatorList.push_back(loopback);
    return quality;
}

} // namespace

int main(int argc, char **argv)
{
    fast::DomainParticipantFactory &factory = *fast::DomainParticipantFactory::get_instance();
    fast::DomainParticipant *participant =
        argc == 2 ? factory.create_participant(std::stoi(argv[1]), onlyLoopback()) : nullptr;
    if (!participant)
        return 2;
    Peer peer(*participant);
    std::jthread repeater([&peer](const std::stop_token &done) {
        for (; !done.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(50)))
            peer.repeat();
    });
    std::cin.tie(nullptr);
    for (std::string verb, topic, type, last; std::cin >> verb >> topic >> type >> last;) {
        if (verb == "subscribe")
            peer.subscribe(topic, type, last == "reliable");
        else
            peer.publish(topic, type, last);
    }
    repeater = {};
    participant->delete_contained_entities();
    factory.delete_participant(participant);
    return 0;
}
