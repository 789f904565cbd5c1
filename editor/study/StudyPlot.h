#pragma once

#include "core/study/Figures.h"
#include "editor/study/StudyModel.h"

#include <QWidget>

namespace twinlane {

/// A study's trials as a heat map, a scatter or a histogram. A click chooses one.
class StudyPlot : public QWidget
{
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { HeatMap, Scatter, Histogram };
    /// Its columns are a Table's.
    struct View {
        Kind kind = Kind::HeatMap;
        std::size_t across = 0;
        std::size_t up = 0;
        std::size_t color = 0;
        std::optional<std::size_t> arm; ///< Otherwise all.
    };

    explicit StudyPlot(const StudyModel &study);

    /// Also after the trials have changed.
    void display(const View &view);
    void setChosen(std::optional<std::size_t> trial);
    /// Nothing if it is not shown.
    [[nodiscard]] std::optional<QPointF> pixelOf(std::size_t trial) const;

Q_SIGNALS:
    void chosen(std::size_t trial);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    /// Its places are from 0 to 1.
    struct Mark {
        std::size_t trial = 0;
        Vec2 place;
        std::optional<double> shade;
        study::Verdict verdict = study::Verdict::Pass;
        bool isProbe = false;
    };
    using Bin = std::pair<std::size_t, std::size_t>;

    void collectMarks(const study::Table &table, const std::vector<std::size_t> &shown);
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] QPointF toPixel(Vec2 place) const;
    [[nodiscard]] Bin binOf(Vec2 place) const;
    [[nodiscard]] QRectF rectOf(Bin bin) const;
    [[nodiscard]] QColor colorOf(std::span<const Mark> marks) const;
    /// The dot under the pixel, or else all of its bin, with the failures first.
    [[nodiscard]] std::vector<Mark> marksAt(QPointF pixel) const;
    /// Places along a scale with their labels, in the user's language.
    [[nodiscard]] std::vector<std::pair<double, QString>> ticksOf(const study::Scale &scale,
                                                                  std::size_t column, double most) const;
    void drawAxes(QPainter &painter) const;
    void drawLegend(QPainter &painter) const;
    void drawBars(QPainter &painter) const;
    void drawBoundary(QPainter &painter) const;

    const StudyModel &m_study;
    View m_view;
    bool m_showsVerdicts = true;
    study::Scale m_across{0};
    study::Scale m_up{0};
    study::Scale m_shades{0};
    std::vector<Mark> m_marks;
    std::map<Bin, std::vector<Mark>> m_bins; ///< Without the probes.
    std::size_t m_fullest = 1;
    std::vector<Vec2> m_boundary;
    std::optional<std::size_t> m_chosen;
};

} // namespace twinlane
