#pragma once

#include "core/road/Lane.h"
#include "viewer/scenery/Mesh.h"

namespace twinlane::street {

inline constexpr QRgb asphalt = 0x3a3e46;
inline constexpr QRgb sidewalk = 0x868990;
inline constexpr QRgb kerb = 0xa9acb2;
inline constexpr QRgb grass = 0x415343; ///< On a slope. The level ground is in backdrop.frag.
inline constexpr QRgb steel = 0x8f969f;
inline constexpr QRgb concrete = 0x9b9a94;

/// Paint floats this far above its road, to clear another road's triangles in a junction.
inline constexpr Vec3 paintLift{0.0, 0.0, 0.015};

[[nodiscard]] inline Paint marking(MarkColor color = MarkColor::White)
{
    constexpr std::array<QRgb, 8> colors{0xdfe2e6, 0xe6bd4a, 0x4f86d6, 0x4fae6c,
                                         0xd6524a, 0xe88a3a, 0x9a6fd0, 0x17191c};
    return {colors.at(static_cast<std::size_t>(color)), Layer::Marking};
}

} // namespace twinlane::street
