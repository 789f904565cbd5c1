#pragma once

#include "editor/live/LiveLink.h"
#include "editor/live/QuantityField.h"
#include "editor/shell/Commands.h"
#include "viewer/look/Label.h"

#include <QComboBox>
#include <QFormLayout>

namespace twinlane {

/// The start-up checklist, the command source, and the buttons that arm and stop a twin.
class TwinControls : public QWidget
{
    Q_OBJECT

public:
    TwinControls(LiveLink &link, const Commands &commands);

    /// Without legs, if the commands come from clients.
    [[nodiscard]] serve::Script script() const;
    /// What a check stands for, in a few words.
    [[nodiscard]] static QString nameOf(serve::Check check);

private:
    void showStatus();
    [[nodiscard]] QString summary() const;

    LiveLink &m_link;
    std::array<QLabel *, serve::checkCount> m_marks{};
    Label *m_summary;
    std::optional<Time> m_armedAt;
    QWidget *m_scripting;
    QComboBox *m_source;
    QuantityField *m_stand;
    QuantityField *m_drive;
    QuantityField *m_speed;
    QuantityField *m_rounds;
};

} // namespace twinlane
