#pragma once

#include "viewer/look/SurveyLook.h"

#include <QWidget>

namespace twinlane {

/// A bar for each height, distance and marked point of an analysis, against the band of its tolerance.
class ResidualPlot : public QWidget
{
    Q_OBJECT

public:
    explicit ResidualPlot(QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {380, 200}; }
    void display(const twin::Analysis &analysis);
    void setSelection(SurveySelection selection);
    /// The middle of the first bar of this name. Null if there is none.
    [[nodiscard]] QPoint pixelOf(const QString &name) const;

Q_SIGNALS:
    void picked(const twinlane::twin::Source &source, Qt::KeyboardModifiers modifiers);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    struct Bar {
        QString name;
        twin::Source source;
        double error = 0.0;
        std::optional<double> before; ///< Drawn as an outline.
    };
    struct Strip {
        QString title;
        double tolerance = 0.0;
        std::vector<Bar> bars;
    };

    /// Of its bars, below its title.
    [[nodiscard]] QRectF areaOf(std::size_t strip) const;
    [[nodiscard]] QRectF columnOf(std::size_t strip, std::size_t bar) const;
    [[nodiscard]] const Bar *barAt(QPointF pixel) const;
    void paintStrip(QPainter &painter, std::size_t index) const;

    std::vector<Strip> m_strips;
    SurveySelection m_selection;
};

} // namespace twinlane
