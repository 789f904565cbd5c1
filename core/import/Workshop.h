#pragma once

#include "core/roadwork/Draft.h"
#include "core/roadwork/Presets.h"

namespace twinlane::import {

/// A draft of a map that has nothing yet.
class Workshop
{
public:
    explicit Workshop(roadwork::Tree map)
        : m_map(std::move(map)), m_empty(xml::revisionOf(m_map)), m_draft(xml::Element(m_empty), m_nothing)
    {
    }

    [[nodiscard]] roadwork::Draft &draft() { return m_draft; }

    /// The draft is spent afterwards.
    [[nodiscard]] std::string takeText()
    {
        std::ranges::move(m_draft.takeTrees(), std::back_inserter(m_map.children));
        return xml::newDocumentText(m_map);
    }

private:
    roadwork::Tree m_map;
    xml::Revision m_empty;
    RoadNetwork m_nothing;
    roadwork::Draft m_draft;
};

} // namespace twinlane::import
