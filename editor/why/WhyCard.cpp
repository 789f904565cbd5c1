#include "editor/why/WhyCard.h"

#include <QTimer>

namespace twinlane {

WhyCard::WhyCard(Session &session, const Commands &commands, const char *role, QWidget *parent)
    : QLabel(parent), m_session(session), m_commands(commands)
{
    setProperty("role", role);
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setAlignment(Qt::AlignTop | Qt::AlignLeft);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QLabel::linkActivated, this, [this](const QString &address) {
        // Later, since it changes the text that the label is still handling.
        QTimer::singleShot(0, this, [this, target = m_targets.at(address.toULong())] { follow(target); });
    });
}

void WhyCard::display(Explanation explanation)
{
    setText(explanation.html());
    m_targets = explanation.takeTargets();
}

void WhyCard::follow(const LinkTarget &target)
{
    if (!target.subjects.empty())
        m_session.selection().set(target.subjects);
    if (target.time) {
        m_session.playback().setPlaying(false);
        m_session.playback().seek(*target.time);
    }
    if (!target.command.isEmpty())
        m_commands[target.command].trigger();
    if (target.action)
        target.action();
}

} // namespace twinlane
