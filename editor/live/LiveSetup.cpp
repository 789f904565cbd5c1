#include "editor/live/LiveSetup.h"

#include "core/history/OpenEnd.h"
#include "viewer/look/ComboBox.h"
#include "viewer/look/Label.h"
#include "viewer/look/Words.h"

#include <QUuid>

namespace twinlane {

using xml::Quantity;

LiveSetup::LiveSetup(const Session &session)
    : m_session(session),
      m_rows(makeCompactForm(this)),
      m_mode(new ComboBox),
      m_counterpart(new ComboBox),
      m_delay(new QuantityField(tr("Link delay"), Quantity::Duration, bridge::LocalStandIn::Options().delay,
                                0, 2)),
      m_loss(new QuantityField(tr("Loss, in %"), Quantity::None, 0, 0, 100)),
      m_sampleTime(new QuantityField(tr("Sample time"), Quantity::Duration, 0.01, minStepSeconds, 3600)),
      m_stopTime(
          new QuantityField(tr("Stop time"), Quantity::Duration, 60, minStepSeconds, toSeconds(openEnd))),
      m_pace(new QuantityField(tr("Pace"), Quantity::None, 1, 0, 1e6)),
      m_port(new QuantityField(tr("Port"), Quantity::None, serve::usualPort, 0, 65535)),
      m_isOpen(new QCheckBox(tr("Open to other machines")))
{
    m_mode->setAccessibleName(tr("Mode"));
    m_counterpart->setAccessibleName(tr("Real robot"));
    m_counterpart->addItems({tr("Stand-in"), tr("Over a ROS bridge")});
    m_pace->setToolTip(tr("Simulated seconds per real second. Zero is as fast as the client steps."));
    m_port->setToolTip(tr("With zero, a free one is picked."));
    m_isOpen->setToolTip(tr("Clients must then give a token, which is shown here."));
    for (QComboBox *choice : {m_mode, m_counterpart}) {
        choice->setProperty("role", "compact");
        connect(choice, &QComboBox::currentIndexChanged, this, &LiveSetup::showRows);
    }
    for (QWidget *field : std::initializer_list<QWidget *>{m_mode, m_counterpart, m_delay, m_loss,
                                                           m_sampleTime, m_stopTime, m_pace, m_port})
        addRow(*m_rows, field);
    m_rows->addRow(m_isOpen);
    connect(&session, &Session::projectChanged, this, [this] { listModes(false); });
    connect(&session, &Session::opened, this, [this] { listModes(true); });
}

LiveLink::Settings LiveSetup::settings() const
{
    LiveLink::Settings settings{{.port = static_cast<std::uint16_t>(m_port->value()), .twin = robot()}};
    serve::ServerOptions &server = settings.server;
    if (m_isOpen->isChecked()) {
        server.address = "0.0.0.0";
        server.token = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    }
    if (server.twin.empty()) {
        server.sampleTime = fromSeconds(m_sampleTime->value());
        server.stopTime = fromSeconds(m_stopTime->value());
        server.pace = m_pace->value();
    } else if (m_counterpart->currentIndex() == 0) {
        settings.standIn = {m_delay->value(), m_loss->value() / 100};
    }
    return settings;
}

void LiveSetup::listModes(bool startsOver)
{
    const Project &project = m_session.project();
    const QVariant chosen = m_mode->currentData();
    m_mode->clear();
    m_mode->addItem(tr("Lock-step"), QString());
    for (const Entity &entity : project.scenario->entities) {
        if (entity.body.kind == AgentKind::Robot)
            m_mode->addItem(tr("Twin of %1").arg(toQt(entity.name)), toQt(entity.name));
    }
    m_mode->setCurrentIndex(startsOver ? std::min(m_mode->count() - 1, 1)
                                       : std::max(m_mode->findData(chosen), 0));
    if (startsOver || fromSeconds(m_sampleTime->value()) % project.settings.step != Time())
        m_sampleTime->setValue(toSeconds(project.settings.step));
    if (startsOver)
        m_stopTime->setValue(toSeconds(project.settings.until.value_or(std::chrono::hours(1))));
}

void LiveSetup::showRows()
{
    const bool isTwin = !robot().empty();
    m_rows->setRowVisible(m_counterpart, isTwin);
    for (QWidget *field : {m_delay, m_loss})
        m_rows->setRowVisible(field, isTwin && m_counterpart->currentIndex() == 0);
    for (QWidget *field : {m_sampleTime, m_stopTime, m_pace})
        m_rows->setRowVisible(field, !isTwin);
    emit modeChanged();
}

QFormLayout *makeCompactForm(QWidget *parent)
{
    auto *form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setVerticalSpacing(3);
    form->setHorizontalSpacing(8);
    return form;
}

void addRow(QFormLayout &form, QWidget *field)
{
    auto *label = new Label(field->accessibleName(), "muted");
    label->setMinimumWidth(label->sizeHint().width());
    form.addRow(label, field);
}

} // namespace twinlane
