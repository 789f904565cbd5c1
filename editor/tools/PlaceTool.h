#pragma once

#include "core/authoring/Models.h"
#include "core/authoring/Spot.h"
#include "editor/tools/Tool.h"

namespace twinlane {

/// Drops a new entity where the button goes down. Dragging from there aims it.
class PlaceTool : public Tool
{
    Q_OBJECT

public:
    enum class Binding : std::uint8_t { Lane, Free, Relative };

    using Tool::Tool;

    void setModel(const authoring::Model &model) { m_model = model; }
    /// `anchor` names the entity that relative positions count from.
    void bind(Binding binding, std::string anchor);

    [[nodiscard]] QString hint() const override;
    void press(const Pick &pick) override;
    void move(const Pick &pick) override;
    void release(const Pick &pick) override;
    bool cancel() override;

private:
    [[nodiscard]] std::optional<authoring::Spot> spotFor(const Pick &pick) const;
    [[nodiscard]] double speedAt(const authoring::Spot &spot) const;

    authoring::Model m_model;
    Binding m_binding = Binding::Lane;
    std::string m_anchor;
    std::optional<Pick> m_pressed;
};

} // namespace twinlane
