#pragma once

#include "editor/session/RoadSwitch.h"
#include "editor/source/SourceEdit.h"
#include "viewer/look/Label.h"

#include <QTimer>

namespace twinlane {

/// The XML of the selection's file. What is typed becomes an edit of the project after a pause. Until it can,
/// it is a draft that lives only here.
class SourcePane : public QWidget
{
    Q_OBJECT

public:
    explicit SourcePane(Session &session, QWidget *parent = nullptr);
    ~SourcePane() override;
    Q_DISABLE_COPY_MOVE(SourcePane)

    [[nodiscard]] QSize sizeHint() const override { return {480, 400}; }

    /// Enters what is typed. If that names a large road, it counts once the road is read.
    void commit();
    /// The same, and returns whether some of it is still a draft.
    [[nodiscard]] bool keepsDraft();

Q_SIGNALS:
    /// The keyboard is free for something else.
    void left();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    [[nodiscard]] TextChange draft() const;
    [[nodiscard]] std::vector<xml::Element> selectedElements() const;
    [[nodiscard]] std::optional<Excerpt> wantedExcerpt() const;
    void refresh();
    void showSelection();
    void takeRoad(const authoring::Change &change, const SwitchedRoad &read);
    void discard();
    void selectAtCursor();
    void showRefusal(const std::optional<Problem> &problem);

    Session &m_session;
    Label *m_file;
    SourceEdit *m_edit;
    QWidget *m_refusal;
    Label *m_reason;
    QTimer m_pause;
    std::optional<Excerpt> m_excerpt; ///< What the editor holds, apart from the draft.
    Session::Gesture m_typing;
    bool m_isLeading = false;     ///< The session's signals come from this pane, which must not jump.
    bool m_isReadingRoad = false; ///< The draft names a large one, and stays a draft until that is read.
};

} // namespace twinlane
