#pragma once

#include "core/scenario/Scenario.h"

#include <QColor>

#include <map>

namespace twinlane {

/// The colour of each scenario entity, the same in every view. An entity keeps it while others come and go.
class EntityColors
{
public:
    /// Gives the scenario's new entities the first colours that are free.
    void update(const Scenario &scenario);
    /// For an unknown name, the colour that a new entity would get.
    [[nodiscard]] QColor of(const std::string &name) const;

private:
    [[nodiscard]] std::size_t firstFree() const;

    std::map<std::string, std::size_t> m_numbers;
    std::set<std::size_t> m_taken;
};

} // namespace twinlane
