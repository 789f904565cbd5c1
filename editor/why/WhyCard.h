#pragma once

#include "editor/session/Session.h"
#include "editor/shell/Commands.h"
#include "editor/why/Explanation.h"

#include <QLabel>

namespace twinlane {

/// Shows an Explanation, and follows its links.
class WhyCard : public QLabel
{
    Q_OBJECT

public:
    /// `role` is as a Label's.
    WhyCard(Session &session, const Commands &commands, const char *role, QWidget *parent = nullptr);

    void display(Explanation explanation);

private:
    void follow(const LinkTarget &target);

    Session &m_session;
    const Commands &m_commands;
    std::vector<LinkTarget> m_targets;
};

} // namespace twinlane
