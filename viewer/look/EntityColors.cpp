#include "viewer/look/EntityColors.h"

namespace twinlane {

void EntityColors::update(const Scenario &scenario)
{
    std::erase_if(m_numbers, [&](const auto &entry) {
        return !scenario.findEntity(entry.first) && m_taken.erase(entry.second);
    });
    for (const Entity &entity : scenario.entities) {
        if (!m_numbers.contains(entity.name))
            m_taken.insert(m_numbers[entity.name] = firstFree());
    }
}

QColor EntityColors::of(const std::string &name) const
{
    // Teal and orange are left to the overlays.
    constexpr std::array<QRgb, 8> colors{0x4c9aff, 0xff6b9d, 0xf2c744, 0x8fd14f,
                                         0xb48cff, 0xff6b57, 0x6fd6ff, 0xe0a6d8};
    const auto known = m_numbers.find(name);
    return colors.at((known == m_numbers.end() ? firstFree() : known->second) % colors.size());
}

std::size_t EntityColors::firstFree() const
{
    std::size_t number = 0;
    while (m_taken.contains(number))
        ++number;
    return number;
}

} // namespace twinlane
