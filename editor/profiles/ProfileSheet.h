#pragma once

#include "editor/profiles/SampleView.h"
#include "editor/profiles/VehiclePreview.h"
#include "editor/shell/Commands.h"
#include "viewer/look/Label.h"

namespace twinlane {

/// What stands beside the viewport in the Profiles workspace: the selection's vehicle, and a sample of what
/// it leaves to chance. It adds the command that draws one.
class ProfileSheet : public QWidget
{
    Q_OBJECT

public:
    ProfileSheet(Session &session, Commands &commands, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {380, 400}; }

private:
    [[nodiscard]] QWidget *makeVehicleSection();
    [[nodiscard]] QWidget *makeSampleSection();
    [[nodiscard]] QWidget *makeWelcome(const Commands &commands);
    void refresh();

    Session &m_session;
    VehiclePreview *m_preview;
    SampleView *m_sample;
    Label *m_vehicleName;
    Label *m_sampleName;
    Label *m_hint;
    QWidget *m_vehicleSection = nullptr;
    QWidget *m_sampleSection = nullptr;
    QWidget *m_welcome = nullptr;
    std::uint64_t m_seed = 0; ///< Zero while no sample is wanted.
};

} // namespace twinlane
