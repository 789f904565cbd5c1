#include "viewer/scene/TagList.h"

#include <QVector2D>

namespace twinlane {

namespace {

enum Role : std::uint16_t { Text = Qt::UserRole, Tint, Top, Center, ShowsDot, IsStrong };

} // namespace

void TagList::setTags(std::vector<Tag> tags)
{
    // Rows only ever grow, so that QML keeps its items from frame to frame. Spare ones show nothing.
    if (tags.size() > m_tags.size()) {
        beginInsertRows({}, static_cast<int>(m_tags.size()), static_cast<int>(tags.size()) - 1);
        m_tags.resize(tags.size());
        endInsertRows();
    }
    tags.resize(m_tags.size());
    m_tags = std::move(tags);
    if (!m_tags.empty())
        emit dataChanged(index(0), index(static_cast<int>(m_tags.size()) - 1));
}

int TagList::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_tags.size());
}

QVariant TagList::data(const QModelIndex &index, int role) const
{
    const Tag &tag = m_tags.at(static_cast<std::size_t>(index.row()));
    switch (role) {
    case Text:
        return tag.text;
    case Tint:
        return tag.color;
    case Top:
        return QVector2D(tag.top);
    case Center:
        return QVector2D(tag.center);
    case ShowsDot:
        return tag.showsDot;
    case IsStrong:
        return tag.isStrong;
    default:
        return {};
    }
}

QHash<int, QByteArray> TagList::roleNames() const
{
    return {{Text, "label"},   {Tint, "tint"},         {Top, "labelAt"},
            {Center, "dotAt"}, {ShowsDot, "showsDot"}, {IsStrong, "strong"}};
}

} // namespace twinlane
