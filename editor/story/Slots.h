#pragma once

#include "editor/story/Sentences.h"

#include <QLineEdit>
#include <QToolButton>

// The controls that stand in a sentence.

namespace twinlane {

/// A value that is typed, with its unit. It takes what the inspector's fields take.
class TypedSlot : public QLineEdit
{
    Q_OBJECT

public:
    explicit TypedSlot(Session &session, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    void display(const Phrase &phrase);

Q_SIGNALS:
    /// An empty reason takes the last one back.
    void refused(const QString &reason);
    /// Enter or Esc was pressed, and the keyboard is free for something else.
    void left();

protected:
    bool event(QEvent *event) override;

private:
    void commit();

    Session &m_session;
    Phrase m_phrase;
};

/// Words that open a menu, or lead to an element.
class ChosenSlot : public QToolButton
{
    Q_OBJECT

public:
    explicit ChosenSlot(Session &session, QWidget *parent = nullptr);

    void display(const Phrase &phrase);

protected:
    bool event(QEvent *event) override;

private:
    void open();

    Session &m_session;
    Phrase m_phrase;
};

} // namespace twinlane
