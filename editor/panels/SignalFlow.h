#pragma once

#include "editor/session/Session.h"
#include "viewer/flow/GraphView.h"
#include "viewer/look/Label.h"

namespace twinlane {

/// The selected agent's components with what is on their wires at the playhead, or the selected system's to
/// be edited.
class SignalFlow : public QWidget
{
    Q_OBJECT

public:
    explicit SignalFlow(Session &session, QWidget *parent = nullptr);

    /// The height in which the graph reads well.
    [[nodiscard]] int wantedHeight() const;
    [[nodiscard]] GraphView &graphView() { return *m_view; }

protected:
    void showEvent(QShowEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    [[nodiscard]] xml::Element selectedSystem() const;
    void noteSelectedAgent();
    void refresh();
    void showAgent();

    Session &m_session;
    Label *m_caption;
    GraphView *m_view;
    std::string m_agent; ///< It stays on show while its profiles are selected.
};

} // namespace twinlane
