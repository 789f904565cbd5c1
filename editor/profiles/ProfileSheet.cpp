#include "editor/profiles/ProfileSheet.h"

#include "editor/profiles/ProfileSelection.h"
#include "viewer/look/Words.h"

#include <QLocale>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace twinlane {

namespace {

QToolButton *makeButton(const char *role, const QString &text = {})
{
    auto *button = new QToolButton;
    button->setProperty("role", role);
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QWidget *makeSection(Label *title, QToolButton *button, QWidget *content)
{
    auto *head = new QHBoxLayout;
    head->setContentsMargins(14, 8, 8, 4);
    head->addWidget(title, 1);
    head->addWidget(button);
    auto *section = new QWidget;
    auto *column = new QVBoxLayout(section);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(content, 1);
    return section;
}

} // namespace

ProfileSheet::ProfileSheet(Session &session, Commands &commands, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_preview(new VehiclePreview(session)),
      m_sample(new SampleView),
      m_vehicleName(new Label({}, "title")),
      m_sampleName(new Label({}, "title")),
      m_hint(new Label({}, "muted"))
{
    setMinimumWidth(280);
    commands.add(
        "profiles.sample", tr("&Sample %1").arg(locale().toString(SampleView::draws)), {},
        [this] {
            ++m_seed;
            refresh();
        },
        "dice");
    m_vehicleSection = makeVehicleSection();
    m_sampleSection = makeSampleSection();
    m_welcome = makeWelcome(commands);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget *section : {m_welcome, m_vehicleSection, m_sampleSection})
        column->addWidget(section, 1);

    connect(&session, &Session::projectChanged, this, &ProfileSheet::refresh);
    connect(&session, &Session::workspaceChanged, this, &ProfileSheet::refresh);
    connect(&session.selection(), &Selection::changed, this, &ProfileSheet::refresh);
    hide();
}

QWidget *ProfileSheet::makeVehicleSection()
{
    QToolButton *range = makeButton("link", tr("Whole range"));
    range->setCheckable(true);
    connect(range, &QToolButton::toggled, this, [this, range](bool isWhole) {
        range->setText(isWhole ? tr("Close up") : tr("Whole range"));
        m_preview->showWholeRange(isWhole);
    });
    return makeSection(m_vehicleName, range, m_preview);
}

QWidget *ProfileSheet::makeSampleSection()
{
    QToolButton *close = makeButton("link", tr("Close"));
    connect(close, &QToolButton::clicked, this, [this] {
        m_seed = 0;
        refresh();
    });
    auto *scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(m_sample);
    return makeSection(m_sampleName, close, scroll);
}

QWidget *ProfileSheet::makeWelcome(const Commands &commands)
{
    auto *welcome = new QWidget;
    auto *column = new QVBoxLayout(welcome);
    column->setContentsMargins(28, 0, 28, 0);
    column->setSpacing(10);
    column->addStretch(1);
    m_hint->setWordWrap(true);
    m_hint->setAlignment(Qt::AlignCenter);
    column->addWidget(m_hint);
    for (const char *name : {"profiles.start", "profiles.use"}) {
        QToolButton *button = makeButton("button");
        button->setDefaultAction(&commands[name]);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        column->addWidget(button);
    }
    column->addStretch(1);
    return welcome;
}

void ProfileSheet::refresh()
{
    setVisible(m_session.workspace() == Workspace::Profiles);
    if (isHidden())
        return;
    const Project &project = m_session.project();
    const xml::Element subject = project.profiles ? subjectOfProfiles(m_session) : xml::Element();
    const xml::Element vehicle =
        subject ? vehicleOf(project, soleElementOf(m_session) ? soleElementOf(m_session) : subject)
                : xml::Element();
    const bool showsSample = subject && m_seed > 0;
    if (vehicle) {
        m_vehicleName->setText(toQt(vehicle.value("Name")));
        m_preview->display(vehicle);
    }
    if (showsSample) {
        m_sampleName->setText(
            tr("%1 draws of %2").arg(locale().toString(SampleView::draws), describeUser(subject).first));
        m_sample->display(openpass::sampleOf(subject, *project.profiles, SampleView::draws, m_seed));
    }
    m_hint->setText(
        project.profiles
            ? tr("Select an agent or a vehicle to place its sensors, or sample any profile to see its mix.")
            : tr("Profiles describe drivers, vehicles, assistance systems and sensors. This project has none "
                 "yet."));
    for (QToolButton *button : m_welcome->findChildren<QToolButton *>())
        button->setVisible(!project.profiles);
    m_vehicleSection->setVisible(static_cast<bool>(vehicle));
    m_sampleSection->setVisible(showsSample);
    m_welcome->setVisible(!vehicle && !showsSample);
}

} // namespace twinlane
