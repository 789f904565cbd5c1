#pragma once

#include "viewer/flow/GraphLayout.h"

#include <QAbstractScrollArea>

namespace twinlane {

/// Draws a graph. It proposes picks and connections, and changes nothing.
class GraphView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit GraphView(QWidget *parent = nullptr);

    [[nodiscard]] const Graph &graph() const { return m_graph; }
    /// With `isEditable`, wires can be drawn from pin to pin.
    void setGraph(Graph graph, bool isEditable);
    void setSelection(std::vector<ElementRef> selection);
    /// At which all of it shows, at the present scale.
    [[nodiscard]] int wantedHeight() const;
    void zoom(double factor);

    // In the viewport's pixels.
    [[nodiscard]] QPoint pixelOfNode(std::size_t node) const;
    [[nodiscard]] QPoint pixelOfPin(Graph::End end, bool isInput) const;

Q_SIGNALS:
    void picked(const twinlane::ElementRef &element);
    void connected(const twinlane::System::Port &from, const twinlane::System::Port &to);

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    struct Grip {
        Graph::End end;
        bool isInput = false;
    };

    [[nodiscard]] double scale() const;
    [[nodiscard]] QTransform toPixels() const;
    [[nodiscard]] std::optional<Grip> pinAt(QPointF pixel) const;
    [[nodiscard]] const Graph::Node *nodeAt(QPointF pixel) const;
    [[nodiscard]] const Graph::Wire *wireAt(QPointF pixel) const;
    [[nodiscard]] bool isSelected(const ElementRef &element) const;
    void updateScrollBars();
    void drawWire(QPainter &painter, std::size_t index) const;
    void drawNode(QPainter &painter, std::size_t index) const;
    void drawPins(QPainter &painter, std::size_t index, bool areInputs) const;

    Graph m_graph;
    GraphLayout m_layout;
    std::vector<ElementRef> m_selection;
    bool m_isEditable = false;
    double m_zoom = 1.0; ///< On top of the scale that fits the width.
    std::optional<Grip> m_grip;
    QPointF m_pointer;
};

} // namespace twinlane
