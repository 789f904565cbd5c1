#include "editor/live/TwinControls.h"

#include "editor/live/LiveSetup.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/look/Words.h"

#include <QToolButton>

namespace twinlane {

using xml::Quantity;

TwinControls::TwinControls(LiveLink &link, const Commands &commands)
    : m_link(link),
      m_summary(new Label),
      m_scripting(new QWidget),
      m_source(new QComboBox),
      m_stand(new QuantityField(tr("Stand"), Quantity::Duration, 30, 0.01, 3600)),
      m_drive(new QuantityField(tr("Drive"), Quantity::Duration, 10, 0.01, 3600)),
      m_speed(new QuantityField(tr("At"), Quantity::LateralSpeed, 1.5, -70, 70)),
      m_rounds(new QuantityField(tr("Rounds"), Quantity::None, 1, 1, 1e6))
{
    auto *checklist = new QGridLayout;
    checklist->setVerticalSpacing(2);
    checklist->setColumnStretch(1, 1);
    for (std::size_t i = 0; i < m_marks.size(); ++i) {
        m_marks.at(i) = new QLabel;
        checklist->addWidget(m_marks.at(i), static_cast<int>(i), 0);
        checklist->addWidget(new Label(nameOf(static_cast<serve::Check>(i))), static_cast<int>(i), 1);
    }
    m_summary->setAccessibleName(tr("State of the twin"));
    m_summary->setWordWrap(true);
    m_summary->setProperty("role", "note");
    m_summary->setFixedWidth(190);
    auto *buttons = new QHBoxLayout;
    for (const char *name : {"live.arm", "live.stop"})
        buttons->addWidget(commands.button(name));
    buttons->addStretch();
    auto *left = new QVBoxLayout;
    left->setSpacing(5);
    left->addWidget(new Label(tr("CHECKLIST"), "heading"));
    left->addLayout(checklist);
    left->addWidget(m_summary);
    left->addStretch();
    left->addLayout(buttons);

    m_source->setAccessibleName(tr("From"));
    m_source->setProperty("role", "compact");
    m_source->addItems({tr("A script"), tr("Clients")});
    m_source->setToolTip(
        tr("A script stands, drives and stands again. Clients are controllers and ROS bridges."));
    QFormLayout *form = makeCompactForm(m_scripting);
    addRow(*form, m_source);
    const auto sendScript = [this] {
        if (!m_link.status().twin || !m_link.status().twin->isArmed)
            m_link.order(script());
    };
    for (QuantityField *field : {m_stand, m_drive, m_speed, m_rounds}) {
        addRow(*form, field);
        connect(field, &QLineEdit::editingFinished, this, sendScript);
        connect(m_source, &QComboBox::currentIndexChanged, field,
                [form, field](int index) { form->setRowVisible(field, index == 0); });
    }
    connect(m_source, &QComboBox::currentIndexChanged, this, sendScript);
    m_scripting->setFixedWidth(150);
    auto *right = new QVBoxLayout;
    right->setSpacing(5);
    right->addWidget(new Label(tr("COMMANDS"), "heading"));
    right->addWidget(m_scripting);
    right->addStretch();

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addLayout(left);
    layout->addLayout(right);
    connect(&link, &LiveLink::changed, this, &TwinControls::showStatus);
    showStatus();
}

serve::Script TwinControls::script() const
{
    if (m_source->currentIndex() != 0)
        return {};
    return {{{m_stand->value()}, {m_drive->value(), {m_speed->value()}}, {m_stand->value()}},
            static_cast<int>(m_rounds->value())};
}

QString TwinControls::nameOf(serve::Check check)
{
    return std::array{tr("Simulation"), tr("The twin's lidar"), tr("Bridge to the robot"),
                      tr("The robot's odometry"), tr("Command source")}
        .at(static_cast<std::size_t>(check));
}

void TwinControls::showStatus()
{
    const serve::TwinStatus status =
        m_link.isTwin() ? m_link.status().twin.value_or(serve::TwinStatus()) : serve::TwinStatus();
    for (std::size_t i = 0; i < m_marks.size(); ++i) {
        const bool hasAnswered = i < status.checksPassed;
        const QString state = hasAnswered ? tr("It has answered") : tr("It has not answered");
        if (state == m_marks.at(i)->toolTip())
            continue;
        m_marks.at(i)->setToolTip(state);
        m_marks.at(i)->setPixmap(
            (hasAnswered ? icon("check", QColor(0x2fb46e)) : icon("ring", Theme::current().muted))
                .pixmap(14));
    }
    m_scripting->setEnabled(!status.isArmed);
    m_armedAt = status.isArmed ? m_armedAt.value_or(m_link.status().time) : std::optional<Time>();
    m_summary->setText(summary());
}

QString TwinControls::summary() const
{
    const std::optional<serve::TwinStatus> &status = m_link.status().twin;
    if (!m_link.isTwin() || !status)
        return tr("Nothing is sent to the robot until all have answered and you arm the link.");
    if (status->isArmed)
        return status->isBlocked
                   ? tr("Armed. The emergency stop holds both twins.")
                   : (m_source->currentIndex() == 0
                          ? tr("Armed for %1. Both twins follow the script, which stands first.")
                          : tr("Armed for %1. Commands go to both twins."))
                         .arg(Words::time(m_link.status().time - m_armedAt.value_or(Time()), 0));
    if (status->cause)
        return std::array{tr("Stopped by hand. Arm again, or press End to close the run."),
                          tr("Stopped, since the command source fell silent."),
                          tr("Stopped, since the link fell silent."),
                          tr("The script is done."),
                          tr("Stopped, since the twin ran into something."),
                          tr("Stopped, since the simulation fell behind real time.")}
            .at(static_cast<std::size_t>(*status->cause));
    return status->isReady()
               ? tr("All have answered. The link can be armed.")
               : tr("Waiting for: %1").arg(nameOf(static_cast<serve::Check>(status->checksPassed)));
}

} // namespace twinlane
