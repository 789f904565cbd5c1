#pragma once

#include "editor/live/LiveLink.h"
#include "editor/live/QuantityField.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QWidget>

namespace twinlane {

/// The settings with which a live run starts.
class LiveSetup : public QWidget
{
    Q_OBJECT

public:
    explicit LiveSetup(const Session &session);

    /// Empty for lock-step.
    [[nodiscard]] std::string robot() const { return m_mode->currentData().toString().toStdString(); }
    [[nodiscard]] LiveLink::Settings settings() const;

Q_SIGNALS:
    void modeChanged();

private:
    void listModes(bool startsOver);
    void showRows();

    const Session &m_session;
    QFormLayout *m_rows;
    QComboBox *m_mode;
    QComboBox *m_counterpart;
    QuantityField *m_delay;
    QuantityField *m_loss;
    QuantityField *m_sampleTime;
    QuantityField *m_stopTime;
    QuantityField *m_pace;
    QuantityField *m_port;
    QCheckBox *m_isOpen;
};

/// A tight form for a tab of the bottom panel.
QFormLayout *makeCompactForm(QWidget *parent);
void addRow(QFormLayout &form, QWidget *field);

} // namespace twinlane
