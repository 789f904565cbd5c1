#include "editor/why/Explanation.h"

#include "core/history/Picking.h"
#include "viewer/Subject.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

namespace twinlane {

Explanation::Markup Explanation::link(const QString &text, LinkTarget target)
{
    m_targets.push_back(std::move(target));
    return {QString("<a href='%1' style='color:%2;text-decoration:none'>%3</a>")
                .arg(QString::number(m_targets.size() - 1), Theme::current().accent.name(),
                     text.toHtmlEscaped())};
}

Explanation::Markup Explanation::agent(AgentId id, Time time)
{
    const std::string name = nameAt(history(), id, time);
    if (name.empty())
        return plain(QCoreApplication::translate("Explanation", "another"));
    return isRoadObject(id) ? plain(toQt(name)) : link(toQt(name), {{agentRef(history().scenario(), name)}});
}

Explanation::Markup Explanation::moment(Time time)
{
    return link(Words::time(time), {.time = time});
}

void Explanation::offer(const std::vector<Markup> &links)
{
    QStringList parts;
    for (const Markup &own : links)
        parts.append("<span style='white-space:nowrap'>" + own.html + "</span>");
    m_lines.append(parts.join(muted(" · ")));
}

QString Explanation::html() const
{
    QString text;
    for (const QString &line : m_lines)
        text += QString("<p style='margin:%1px 0 0 0'>%2</p>").arg(text.isEmpty() ? "0" : "4", line);
    return text;
}

QString Explanation::muted(const QString &html)
{
    return QString("<span style='color:%1'>%2</span>").arg(Theme::current().muted.name(), html);
}

} // namespace twinlane
