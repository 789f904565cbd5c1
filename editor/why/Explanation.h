#pragma once

#include "core/history/History.h"

#include <QStringList>

namespace twinlane {

/// Where a link leads. The parts that it has happen in this order.
struct LinkTarget {
    std::vector<ElementRef> subjects; ///< They become the selection.
    std::optional<Time> time;
    QString command;
    std::function<void()> action;
};

/// Sentences with links. Patterns are plain text, and their arguments come from plain(), link() and the like,
/// so users' text stays text.
class Explanation
{
public:
    /// Text that is safe to put into a sentence.
    struct Markup {
        QString html;
    };

    explicit Explanation(const History &history) : m_history(&history) {}

    [[nodiscard]] const History &history() const { return *m_history; }
    [[nodiscard]] static Markup plain(const QString &text) { return {text.toHtmlEscaped()}; }
    [[nodiscard]] Markup link(const QString &text, LinkTarget target);
    /// It selects the agent.
    [[nodiscard]] Markup agent(AgentId id, Time time);
    /// It moves the playhead.
    [[nodiscard]] Markup moment(Time time);

    /// Begins a line.
    template <std::same_as<Markup>... Arguments>
    void say(const QString &pattern, const Arguments &...arguments)
    {
        m_lines.append(filled(pattern, arguments...));
    }
    /// Begins a line that is only background.
    template <std::same_as<Markup>... Arguments>
    void note(const QString &pattern, const Arguments &...arguments)
    {
        m_lines.append(muted(filled(pattern, arguments...)));
    }
    /// Goes on with the last line.
    template <std::same_as<Markup>... Arguments>
    void add(const QString &pattern, const Arguments &...arguments)
    {
        m_lines.back() += ' ' + filled(pattern, arguments...);
    }
    /// A line of links.
    void offer(const std::vector<Markup> &links);

    [[nodiscard]] bool isEmpty() const { return m_lines.isEmpty(); }
    [[nodiscard]] QString html() const;
    /// By the number that a link has for its address.
    [[nodiscard]] std::vector<LinkTarget> takeTargets() { return std::move(m_targets); }

private:
    template <class... Arguments>
    [[nodiscard]] static QString filled(const QString &pattern, const Arguments &...arguments)
    {
        if constexpr (sizeof...(Arguments) == 0)
            return pattern.toHtmlEscaped();
        else
            return pattern.toHtmlEscaped().arg(arguments.html...);
    }
    [[nodiscard]] static QString muted(const QString &html);

    const History *m_history;
    QStringList m_lines;
    std::vector<LinkTarget> m_targets;
};

} // namespace twinlane
