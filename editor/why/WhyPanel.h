#pragma once

#include "core/analysis/TriggerReport.h"
#include "editor/why/WhyCard.h"
#include "viewer/look/Label.h"

#include <QScrollArea>

namespace twinlane {

/// Explains the selection at the playhead: an agent, two agents, a sensor or an assistance system, or a part
/// of the story. It is hidden for anything else.
class WhyPanel : public QWidget
{
    Q_OBJECT

public:
    WhyPanel(Session &session, const Commands &commands, QWidget *parent = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    [[nodiscard]] QWidget *newFoldButton();
    void refresh();
    void fitCard();
    void describe(Explanation &text, const AgentSample &agent) const;
    void explainAgent(Explanation &text, const std::string &name) const;
    /// Returns the heading.
    QString explainPair(Explanation &text, const std::string &first, const std::string &second) const;
    void explainElement(Explanation &text);

    Session &m_session;
    Label *m_heading;
    QScrollArea *m_scroll;
    WhyCard *m_card;
    std::optional<TriggerReport> m_report; ///< Of the selection, while the run stays the same.
};

} // namespace twinlane
