#include "editor/why/WhyPanel.h"

#include "core/history/Picking.h"
#include "editor/why/WhyAgents.h"
#include "editor/why/WhyComponents.h"
#include "editor/why/WhyTriggers.h"
#include "viewer/ReadingPace.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Words.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace twinlane {

WhyPanel::WhyPanel(Session &session, const Commands &commands, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_heading(new Label({}, "heading")),
      m_scroll(new QScrollArea),
      m_card(new WhyCard(session, commands, "card"))
{
    m_card->setAccessibleName(tr("Why"));
    m_scroll->setWidget(m_card);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 6, 14, 8);
    auto *top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(newFoldButton());
    layout->addLayout(top);
    layout->addWidget(m_scroll);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    const auto startOver = [this] {
        m_report.reset();
        refresh();
    };
    connect(&session, &Session::projectChanged, this, startOver);
    connect(&session.playback(), &Playback::historyChanged, this, startOver);
    connect(&session.selection(), &Selection::changed, this, [this, startOver] {
        m_scroll->setFixedHeight(0);
        startOver();
    });
    followAtReadingPace(session.playback(), this, [this] { refresh(); });
    connect(&session.playback(), &Playback::transportChanged, this, &WhyPanel::fitCard);
    connect(&session.playback(), &Playback::findingsChanged, this, &WhyPanel::refresh);
}

QWidget *WhyPanel::newFoldButton()
{
    auto *button = new QToolButton;
    button->setProperty("role", "bare");
    button->setFocusPolicy(Qt::TabFocus);
    const auto setFolded = [this, button](bool isFolded) {
        m_scroll->setHidden(isFolded);
        button->setIcon(icon(isFolded ? "chevron-right" : "chevron-down"));
        button->setText(isFolded ? tr("Show the explanation") : tr("Fold the explanation away"));
        button->setToolTip(button->text());
    };
    setFolded(false);
    connect(button, &QToolButton::clicked, this, [this, setFolded] { setFolded(!m_scroll->isHidden()); });
    return button;
}

void WhyPanel::resizeEvent(QResizeEvent * /*event*/)
{
    fitCard();
}

/// While the run plays it only grows, so that nothing jumps. It leaves a form or the tables half of the room.
void WhyPanel::fitCard()
{
    const int room = parentWidget()->height() * 46 / 100;
    const int least = m_session.playback().isPlaying() ? m_scroll->maximumHeight() % QWIDGETSIZE_MAX : 0;
    const int wanted = m_card->heightForWidth(width() - 28);
    m_scroll->setFixedHeight(std::min(std::max(wanted, least), std::max(room, 90)));
    // A scroll bar wraps more lines, and would then stay for their sake.
    m_scroll->setVerticalScrollBarPolicy(wanted > m_scroll->maximumHeight() ? Qt::ScrollBarAsNeeded
                                                                            : Qt::ScrollBarAlwaysOff);
}

void WhyPanel::refresh()
{
    const Playback &playback = m_session.playback();
    const std::vector<std::string> names = m_session.selectedAgents();
    Explanation text(playback.history());
    QString heading = tr("WHY, AT %1").arg(Words::time(playback.time()));
    if (names.size() == 1)
        explainAgent(text, names[0]);
    else if (names.size() == 2)
        heading = explainPair(text, names[0], names[1]);
    else if (names.empty() && !playback.history().chunks().empty())
        explainElement(text);
    setVisible(!text.isEmpty());
    m_heading->setText(heading);
    m_card->display(std::move(text));
    fitCard();
}

void WhyPanel::describe(Explanation &text, const AgentSample &agent) const
{
    const History &history = text.history();
    const Time time = m_session.playback().time();
    const LanePlace &place = agent.place;
    QString where = tr("Off the road");
    if (place.road) {
        where = tr("Road %1, lane %2, s %3 m")
                    .arg(toQt(history.network().road(place.road).id), Words::number(place.lane, 0),
                         Words::fixed(place.s, 1));
        const qsizetype last = where.lastIndexOf(", ") + 2; // The last figure wraps with its name and unit.
        where = where.left(last) + where.mid(last).replace(' ', QChar::Nbsp);
    }
    text.note(tr("%1 km/h, %2 m/s² · %3"), Explanation::plain(Words::fixed(agent.speed * 3.6, 1)),
              Explanation::plain(Words::fixed(agent.acceleration, 1)), Explanation::plain(where));
    if (history.isAmbient(agent.id))
        return;
    for (const ActionSpan &span : history.actionSpans()) {
        const StoryElement &action = history.scenario()[span.action];
        if (span.actor == agent.id && span.begin <= time && time < span.end)
            text.say(tr("Running: %1"), text.link(Words::of(action.action), {{action.origin.element}}));
    }
}

void WhyPanel::explainAgent(Explanation &text, const std::string &name) const
{
    constexpr std::size_t mostObservers = 3;
    const History &history = text.history();
    const AgentSample agent = sampleNamed(history, name, m_session.playback().time());
    if (!agent.id) {
        text.say(tr("Not in the scene"));
        return;
    }
    // In a city the exact frame takes longer than all else. Only sensors look far enough to need it.
    const auto isNear = [&agent](const AgentSample &other) {
        return (other.pose.position - agent.pose.position).length() < 200.0;
    };
    const Frame &frame =
        history.inputs().profiles ? m_session.playback().frame() : m_session.playback().roughFrame(isNear);
    describe(text, agent);
    const bool hasWheel = isVehicle(history.bodyOf(agent).kind);
    if (history.isAmbient(agent.id) || hasWheel) // First, since it calls the agent "it".
        explainWaiting(text, frame, agent.id);
    explainAssistants(text, agent.id, frame.time);
    explainSensors(text, frame, agent.id);
    for (std::size_t i = 0, observers = 0;
         i < history.scenario().entities.size() && observers < mostObservers; ++i) {
        const CastMember *member = history.castOf(AgentId(i));
        if (AgentId(i) != agent.id && member && member->spec && !member->spec->sensors.empty()) {
            explainSensors(text, frame, AgentId(i), {agent.id});
            ++observers;
        }
    }
    std::vector offers{text.link(tr("Plot"), {.command = "view.plots"}),
                       text.link(tr("Set speed"), {.command = "intervene.speed"}),
                       text.link(tr("Take out"), {.command = "intervene.remove"})};
    if (hasWheel)
        offers.push_back(text.link(tr("Take the wheel"), {.command = "intervene.wheel"}));
    text.offer(offers);
}

QString WhyPanel::explainPair(Explanation &text, const std::string &first, const std::string &second) const
{
    const Frame &frame = m_session.playback().frame();
    const AgentId a = agentNamed(text.history(), first);
    const AgentId b = agentNamed(text.history(), second);
    if (!a || !b)
        return {};
    const std::optional<Incident> incident = selectedIncident(m_session);
    std::vector offers{text.link(tr("Plot"), {.command = "view.plots"})};
    if (incident) {
        explainIncident(text, *incident);
        offers.push_back(text.link(tr("Extract as a scenario"), {.command = "find.extract"}));
    }
    if (incident && incident->time != frame.time) {
        offers.push_back(text.link(tr("Go there"), {.time = incident->time}));
        text.note(tr("At the playhead, %1:"), Explanation::plain(Words::time(frame.time)));
    }
    explainProximity(text, a, b, std::min(frame.time, text.history().end()));
    explainSensors(text, frame, a, {b});
    explainSensors(text, frame, b, {a});
    text.offer(offers);
    if (!incident)
        return tr("AT %1").arg(Words::time(frame.time));
    return (incident->isNearMiss() ? tr("NEAR MISS AT %1") : tr("COLLISION AT %1"))
        .arg(Words::time(incident->time));
}

void WhyPanel::explainElement(Explanation &text)
{
    const std::vector<ElementRef> &selection = m_session.selection().elements();
    const Frame &rough = m_session.playback().roughFrame();
    if (const StoryElementId element = selectedStoryElement(text.history().scenario(), selection)) {
        if (!m_report || m_report->element != triggeredAround(text.history().scenario(), element))
            m_report = reportOnTrigger(text.history(), element);
        explainTrigger(text, m_session, *m_report);
    } else if (const AgentId carrier =
                   selection.size() == 1 ? carrierOf(text.history(), rough, selection.front()) : AgentId()) {
        const Frame &frame = m_session.playback().frame();
        text.note(tr("On %1:"), text.agent(carrier, frame.time));
        explainAssistants(text, carrier, frame.time, selection.front());
        explainSensors(text, frame, carrier, {}, selection.front());
    }
}

} // namespace twinlane
