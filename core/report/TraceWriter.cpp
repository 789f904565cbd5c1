#include "core/report/TraceWriter.h"

#include "core/base/Csv.h"
#include "core/base/Text.h"

namespace twinlane {

namespace {

std::string rowOf(const AgentSample &agent, Time time, const History &history)
{
    constexpr std::array statuses{"", "moving", "waiting", "parked", "crashed"};
    const Body body = history.bodyOf(agent);
    const Box &box = body.box;
    std::string row = formatRounded(toSeconds(time), 6);
    const auto add = [&row](std::string_view cell) { row.append(",").append(cell); };
    const auto addMeasures = [&add](std::initializer_list<double> values) {
        for (const double value : values)
            add(formatFixed(value, 4));
    };

    add(csvCell(history.nameOf(agent)));
    add(nameOf(body.kind));
    addMeasures({agent.pose.position.x, agent.pose.position.y, agent.pose.position.z});
    add(formatFixed(agent.pose.heading, 6));
    addMeasures({agent.speed, agent.acceleration});
    if (agent.place.road) {
        add(csvCell(history.network().road(agent.place.road).id));
        add(std::to_string(agent.place.lane));
        addMeasures({agent.place.s, agent.place.offset});
    } else {
        row += ",,,,";
    }
    addMeasures({box.length, box.width, box.center.x});
    add(statuses.at(static_cast<std::size_t>(agent.status)));
    return row + '\n';
}

} // namespace

TraceWriter::TraceWriter(const Path &path, Time interval) : m_file(path), m_interval(interval)
{
    m_file.write(
        "time,entity,kind,x,y,z,heading,speed,acceleration,road,lane,s,offset,length,width,center,state\n");
}

void TraceWriter::catchUp(const History &history)
{
    for (; m_next <= history.end(); m_next += m_interval) {
        for (const AgentSample &agent : history.frameAt(m_next).agents)
            m_file.write(rowOf(agent, m_next, history));
    }
}

} // namespace twinlane
