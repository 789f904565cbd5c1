#include "viewer/look/TrafficColors.h"

#include "viewer/look/Theme.h"

namespace twinlane::traffic {

QRgb colorOf(Light light)
{
    constexpr std::array<QRgb, 3> colors{0xff4438, 0xffbe2e, 0x35dd74};
    return colors.at(static_cast<std::size_t>(light));
}

QRgb colorOf(Detail detail)
{
    constexpr std::array<QRgb, 3> colors{0xf7e26b, 0x58b7a0, 0x5a5fc4};
    return colors.at(static_cast<std::size_t>(detail));
}

QRgb colorOf(AgentId agent)
{
    constexpr std::array<QRgb, 11> colors{0xc9cdd3, 0x9aa3b0, 0x7e94ad, 0xa87672, 0xe0ddd4, 0x6f7784,
                                          0x86998a, 0xb5a88c, 0x66789a, 0xb4bcc6, 0x8f8298};
    return colors.at(agent.index() * 7 % colors.size());
}

QRgb speedColor(double share)
{
    const auto part = static_cast<float>(std::clamp(share, 0.0, 1.0) * 2);
    return (part < 1.0F ? mix(0xd92f2f, 0xf0b13c, part) : mix(0xf0b13c, 0x8ff0a8, part - 1.0F)).rgb();
}

} // namespace twinlane::traffic
