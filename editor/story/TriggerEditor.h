#pragma once

#include "editor/story/Sentences.h"
#include "viewer/look/Label.h"

#include <QBoxLayout>
#include <QToolButton>

namespace twinlane {

/// The triggers of the selected action, event, act or storyboard as sentences whose slots can be edited, and
/// when they fired in this run. It hides for any other selection.
class TriggerEditor : public QWidget
{
    Q_OBJECT

public:
    explicit TriggerEditor(Session &session, QWidget *parent = nullptr);

Q_SIGNALS:
    /// The user is done with a slot.
    void left();

private:
    /// Phrases that wrap as one paragraph.
    struct Line {
        enum class Role : std::uint8_t { Heading, FirstClause, Clause, Details, Outside };

        Role role = Role::Clause;
        std::vector<Phrase> phrases;
    };

    [[nodiscard]] xml::Element owner() const;
    static void addTrigger(std::vector<Line> &lines, const xml::Element &owner, const std::string &name);
    void refresh();
    void rebuild(const std::vector<Line> &lines);
    [[nodiscard]] QWidget *makeControl(const Phrase &phrase, bool isDetail);
    void showFirings();

    Session &m_session;
    QVBoxLayout *m_layout;
    QWidget *m_page = nullptr;
    Label *m_error;
    QStringList m_shape;                                          ///< What the controls were made for.
    std::vector<QWidget *> m_controls;                            ///< One for each phrase.
    std::vector<std::pair<std::string, QToolButton *>> m_firings; ///< By the name of the trigger.
};

} // namespace twinlane
