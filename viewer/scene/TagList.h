#pragma once

#include <QAbstractListModel>
#include <QColor>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

#include <vector>

namespace twinlane {

/// A label over an agent, and the dot that stands for one that is too far away to see.
struct Tag {
    QString text; ///< Empty for a bare dot.
    QColor color;
    QPointF top;    ///< The pixel that the label stands on.
    QPointF center; ///< The dot's pixel.
    bool showsDot = false;
    bool isStrong = false;
};

class TagList : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has the list.")

public:
    void setTags(std::vector<Tag> tags);

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

private:
    std::vector<Tag> m_tags;
};

} // namespace twinlane
