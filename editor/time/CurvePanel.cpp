#include "editor/time/CurvePanel.h"

#include "core/analysis/TriggerReport.h"
#include "editor/session/Progress.h"
#include "editor/why/WhyTriggers.h"
#include "viewer/look/Words.h"
#include "viewer/timeline/Timeline.h"

#include <QHBoxLayout>
#include <QToolButton>
#include <QtConcurrentRun>

namespace twinlane {

namespace {

using Kind = Measurand::Kind;

constexpr std::size_t mostCurves = 8;

std::vector<TimeCurve> plotsOf(const std::vector<Measurand> &all, const History &history,
                               const std::optional<History> &reference, Time focus)
{
    std::vector<TimeCurve> curves;
    curves.reserve(all.size());
    for (const Measurand &what : all)
        curves.push_back(plotOf(what, history, reference ? &*reference : nullptr, focus));
    return curves;
}

std::optional<History> referenceOf(const Playback &playback)
{
    return playback.reference() ? std::optional(playback.reference()->history) : std::nullopt;
}

} // namespace

CurvePanel::CurvePanel(Session &session, FileFlow &files, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_files(files),
      m_chart(new CurveChart(session.playback(), Timeline::titleWidth))
{
    m_chart->setAccessibleName(tr("Signals"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_chart);
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    const auto addButton = [buttons](const QString &text) {
        auto *button = new QToolButton;
        button->setText(text);
        button->setProperty("role", "panel");
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button);
        return button;
    };
    QToolButton *pin = addButton(tr("Add or Pin"));
    pin->setPopupMode(QToolButton::InstantPopup);
    pin->setMenu(new QMenu(pin));
    connect(pin->menu(), &QMenu::aboutToShow, this, [this, pin] { fillMenu(*pin->menu()); });
    connect(addButton(tr("Export CSV…")), &QToolButton::clicked, this, &CurvePanel::exportCurves);
    buttons->addStretch();
    auto *corner = new QVBoxLayout(m_chart);
    corner->setContentsMargins(12, 1, 0, 0);
    corner->addLayout(buttons);
    corner->addStretch();

    connect(&session, &Session::opened, this, [this] {
        m_pinned.clear();
        emit pinsChanged();
    });
    for (const auto changed : {&Playback::historyChanged, &Playback::referenceChanged})
        connect(&session.playback(), changed, this, &CurvePanel::measure);
    connect(&session.playback(), &Playback::timeChanged, this, [this] {
        if (std::chrono::abs(m_session.playback().time() - m_focus) > plotDetail / 2)
            measure();
    });
    connect(&m_measuring, &QFutureWatcherBase::finished, this, [this] {
        m_chart->setCurves(m_measuring.result());
        if (m_isOutdated)
            measure();
    });
}

int CurvePanel::wantedHeight() const
{
    return CurveChart::heightFor(m_shown.size());
}

bool CurvePanel::refresh()
{
    std::vector<Measurand> shown = ofSelection();
    std::erase_if(shown, [this](const Measurand &what) { return std::ranges::count(m_pinned, what) > 0; });
    shown.insert(shown.end(), m_pinned.begin(), m_pinned.end());
    if (shown.size() > mostCurves)
        shown.erase(shown.begin(), shown.end() - mostCurves);
    if (std::exchange(m_shown, shown) != shown)
        measure();
    return !m_shown.empty();
}

void CurvePanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    measure();
}

std::vector<Measurand> CurvePanel::ofSelection() const
{
    const std::vector<std::string> agents = m_session.selectedAgents();
    if (agents.size() == 1)
        return {{Kind::OwnSpeed, agents[0]}, {Kind::OwnAcceleration, agents[0]}};
    if (agents.size() == 2)
        return {{Kind::Gap, agents[0], agents[1]},
                {Kind::Headway, agents[0], agents[1]},
                {Kind::Ttc, agents[0], agents[1]}};
    std::vector<Measurand> all;
    all.reserve(agents.size());
    for (const std::string &agent : agents)
        all.push_back({Kind::OwnSpeed, agent});
    const Project &project = m_session.project();
    if (const StoryElementId element =
            selectedStoryElement(*project.scenario, m_session.selection().elements())) {
        for (const std::vector<ConditionId> &group :
             triggerOf(*project.scenario, triggeredAround(*project.scenario, element)).groups) {
            for (const ConditionId id : group) {
                const Condition &condition = project.scenario->conditions[id.index()];
                all.push_back({.kind = Kind::Condition,
                               .agent = clauseOf(project, condition).toStdString(),
                               .condition = condition.origin.element});
            }
        }
    }
    return all;
}

void CurvePanel::fillMenu(QMenu &menu)
{
    const History &history = m_session.playback().history();
    qDeleteAll(menu.findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const std::vector<std::string> agents = m_session.selectedAgents();
    for (std::size_t i = 0; i < std::min(agents.size(), mostCurves); ++i) {
        const Plottable all{toQt(agents[i]), {}, plottablesOf(history, agents[i])};
        for (const Plottable &each : agents.size() == 1 ? all.members : std::vector{all})
            addToMenu(menu, each);
    }
    menu.addSeparator();
    menu.addAction(tr("Pin All That Are Shown"), this, [this] { m_pinned = m_shown; });
    menu.addAction(tr("Unpin All"), this,
                   [this] {
                       m_pinned.clear();
                       emit pinsChanged();
                   })
        ->setEnabled(!m_pinned.empty());
}

void CurvePanel::addToMenu(QMenu &menu, const Plottable &plottable)
{
    const QString text = QString(plottable.text).replace('&', "&&");
    if (!plottable.measurand) {
        QMenu *inner = menu.addMenu(text);
        for (const Plottable &member : plottable.members)
            addToMenu(*inner, member);
        return;
    }
    QAction *action = menu.addAction(text);
    action->setCheckable(true);
    action->setChecked(std::ranges::count(m_pinned, *plottable.measurand) > 0);
    connect(action, &QAction::toggled, this,
            [this, what = *plottable.measurand](bool isOn) { setPinned(what, isOn); });
}

void CurvePanel::setPinned(const Measurand &what, bool isPinned)
{
    std::erase(m_pinned, what);
    if (isPinned)
        m_pinned.push_back(what);
    emit pinsChanged();
}

void CurvePanel::measure()
{
    m_isOutdated = true;
    if (!isVisible() || m_measuring.isRunning())
        return;
    m_isOutdated = false;
    m_focus = m_session.playback().time();
    m_measuring.setFuture(QtConcurrent::run(plotsOf, m_shown, m_session.playback().history(),
                                            referenceOf(m_session.playback()), m_focus));
}

void CurvePanel::exportCurves()
{
    const QString path = m_files.askForTarget(tr("Export the plots"), tr("plots"), {{tr("Table"), "csv"}});
    if (path.isEmpty())
        return;
    const Playback &playback = m_session.playback();
    try {
        const auto write = [target = OpenRequest::forFile(path).file, shown = m_shown,
                            history = playback.history(), reference = referenceOf(playback),
                            name = playback.reference() ? playback.reference()->name
                                                        : QString()](const ReportProgress &progress) {
            std::vector<TimeCurve> curves;
            curves.reserve(shown.size());
            for (const Measurand &what : shown) {
                curves.push_back(plotOf(what, history, reference ? &*reference : nullptr, std::nullopt));
                progress(static_cast<double>(curves.size()) / static_cast<double>(shown.size()));
            }
            writeFile(target, csvOf(curves, name));
        };
        if (awaitWork(tr("Exporting the plots…"), *window(), write))
            emit m_session.remarked(tr("Exported the plots to %1").arg(path));
    } catch (const Refusal &refusal) {
        m_files.showProblem(tr("The plots were not exported."), refusal.problem());
    }
}

} // namespace twinlane
