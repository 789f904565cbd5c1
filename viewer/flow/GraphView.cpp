#include "viewer/flow/GraphView.h"

#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace twinlane {

namespace {

constexpr double pinRadius = 3.0;

bool hasSameShape(const Graph &a, const Graph &b)
{
    const auto shapeOf = [](const Graph::Node &node) {
        return std::tuple(node.priority, node.inputs.size(), node.outputs.size());
    };
    const auto wayOf = [](const Graph::Wire &wire) { return std::tuple(wire.from, wire.to, wire.isMinor); };
    return std::ranges::equal(a.nodes, b.nodes, {}, shapeOf, shapeOf)
           && std::ranges::equal(a.wires, b.wires, {}, wayOf, wayOf);
}

void drawText(QPainter &painter, const QRectF &area, Qt::Alignment alignment, const QString &text, int pixels,
              QFont::Weight weight = QFont::Normal)
{
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    painter.setFont(font);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter),
                     QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, area.width()));
}

} // namespace

GraphView::GraphView(QWidget *parent) : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Component graph"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Its coming and going would change the scale.
    viewport()->setMouseTracking(true);
}

void GraphView::setGraph(Graph graph, bool isEditable)
{
    if (!hasSameShape(graph, m_graph)) {
        m_layout = GraphLayout(graph);
        m_grip.reset();
    }
    m_graph = std::move(graph);
    m_isEditable = isEditable;
    updateScrollBars();
}

void GraphView::setSelection(std::vector<ElementRef> selection)
{
    m_selection = std::move(selection);
    viewport()->update();
}

int GraphView::wantedHeight() const
{
    return static_cast<int>(std::ceil(m_layout.size().height() * scale()));
}

void GraphView::zoom(double factor)
{
    m_zoom = std::clamp(m_zoom / factor, 0.5, 3.0);
    updateScrollBars();
}

QPoint GraphView::pixelOfNode(std::size_t node) const
{
    return toPixels().map(m_layout.node(node).center()).toPoint();
}

QPoint GraphView::pixelOfPin(Graph::End end, bool isInput) const
{
    return toPixels().map(m_layout.pin(end, isInput)).toPoint();
}

double GraphView::scale() const
{
    return m_zoom * std::clamp(viewport()->width() / std::max(m_layout.size().width(), 1.0), 0.8, 1.1);
}

QTransform GraphView::toPixels() const
{
    const double spare = std::max(viewport()->width() - m_layout.size().width() * scale(), 0.0);
    return QTransform::fromTranslate(std::round(spare / 2) - horizontalScrollBar()->value(),
                                     -verticalScrollBar()->value())
        .scale(scale(), scale());
}

std::optional<GraphView::Grip> GraphView::pinAt(QPointF pixel) const
{
    for (std::size_t node = 0; m_isEditable && node < m_graph.nodes.size(); ++node) {
        for (const bool isInput : {true, false}) {
            for (std::size_t pin = 0;
                 pin < (isInput ? m_graph.nodes[node].inputs : m_graph.nodes[node].outputs).size(); ++pin) {
                const QPointF away = (pixelOfPin({node, pin}, isInput) - pixel) / scale();
                if (std::abs(away.x()) < 10 && std::abs(away.y()) <= GraphLayout::rowHeight / 2)
                    return Grip{{node, pin}, isInput};
            }
        }
    }
    return std::nullopt;
}

const Graph::Node *GraphView::nodeAt(QPointF pixel) const
{
    for (std::size_t i = 0; i < m_graph.nodes.size(); ++i) {
        if (toPixels().mapRect(m_layout.node(i)).contains(pixel))
            return &m_graph.nodes[i];
    }
    return nullptr;
}

const Graph::Wire *GraphView::wireAt(QPointF pixel) const
{
    QPainterPathStroker stroker;
    stroker.setWidth(7);
    const Graph::Wire *found = nullptr;
    for (std::size_t i = 0; i < m_graph.wires.size(); ++i) {
        if ((!found || found->isMinor)
            && stroker.createStroke(m_layout.wire(i)).contains(toPixels().inverted().map(pixel)))
            found = &m_graph.wires[i];
    }
    return found;
}

bool GraphView::isSelected(const ElementRef &element) const
{
    return !element.path.empty() && std::ranges::count(m_selection, element) > 0;
}

void GraphView::updateScrollBars()
{
    const QSizeF size = m_layout.size() * scale();
    horizontalScrollBar()->setRange(0, static_cast<int>(size.width()) - viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, static_cast<int>(size.height()) - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    for (QScrollBar *bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(16);
    viewport()->update();
}

bool GraphView::viewportEvent(QEvent *event)
{
    const auto *help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent *>(event) : nullptr;
    if (!help)
        return QAbstractScrollArea::viewportEvent(event);
    QString tip;
    if (const Graph::Node *node = nodeAt(help->pos())) {
        tip = node->title + '\n' + node->tip;
    } else if (const Graph::Wire *wire = wireAt(help->pos())) {
        const Graph::Node &from = m_graph.nodes[wire->from.node];
        tip =
            tr("From %1 to %2: %3")
                .arg(toQt(from.id), toQt(m_graph.nodes[wire->to.node].id), from.outputs[wire->from.pin].text);
    }
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : Words::asRichText(tip), this);
    return true;
}

void GraphView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), Theme::current().panel);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toPixels());
    for (std::size_t i = 0; i < m_graph.wires.size(); ++i)
        drawWire(painter, i);
    for (std::size_t i = 0; i < m_graph.nodes.size(); ++i)
        drawNode(painter, i);
    if (m_grip) {
        const QPointF held = m_layout.pin(m_grip->end, m_grip->isInput);
        const QPointF free = toPixels().inverted().map(m_pointer);
        painter.strokePath(
            GraphLayout::curveThrough({m_grip->isInput ? free : held, m_grip->isInput ? held : free}),
            QPen(Theme::current().accent, 2));
    }
}

void GraphView::drawWire(QPainter &painter, std::size_t index) const
{
    const Theme theme = Theme::current();
    const Graph::Wire &wire = m_graph.wires[index];
    const bool isOfSelected =
        isSelected(m_graph.nodes[wire.from.node].element) || isSelected(m_graph.nodes[wire.to.node].element);
    QPen pen(mix(theme.panel, theme.muted, wire.isMinor && !isOfSelected ? 0.16F : 0.85F), 1.2);
    if (isSelected(wire.element))
        pen = QPen(theme.text, 2.6);
    else if (wire.look == Graph::Look::Faulty)
        pen = QPen(theme.error, 2.2, Qt::DashLine);
    else if (wire.look == Graph::Look::Leading)
        pen = QPen(theme.accent, 2.6);
    else if (wire.look == Graph::Look::Idle)
        pen.setStyle(Qt::DotLine);
    else if (isOfSelected && m_isEditable)
        pen.setColor(theme.accent);
    painter.strokePath(m_layout.wire(index), pen);
}

void GraphView::drawNode(QPainter &painter, std::size_t index) const
{
    const Theme theme = Theme::current();
    const Graph::Node &node = m_graph.nodes[index];
    const QRectF &rect = m_layout.node(index);
    const bool leads = node.look == Graph::Look::Leading;
    const QColor rim = node.look == Graph::Look::Faulty ? theme.error : leads ? theme.accent : theme.line;
    painter.setPen(isSelected(node.element) ? QPen(theme.text, 1.6) : QPen(rim, leads ? 2.0 : 1.0));
    painter.setBrush(leads ? theme.selection : theme.ground);
    painter.drawRoundedRect(rect, 5, 5);

    painter.setPen(node.look == Graph::Look::Idle ? theme.muted : theme.text);
    drawText(painter, {rect.left() + 6, rect.top() + 3, rect.width() - 10, 15}, Qt::AlignLeft, node.title, 11,
             QFont::DemiBold);
    painter.setPen(leads ? theme.text : theme.muted);
    drawText(painter, {rect.left() + 6, rect.top() + 17, rect.width() - 8, 13}, Qt::AlignLeft,
             leads ? tr("in control") : node.note, 10);
    drawPins(painter, index, true);
    drawPins(painter, index, false);
}

void GraphView::drawPins(QPainter &painter, std::size_t index, bool areInputs) const
{
    const Theme theme = Theme::current();
    const Graph::Node &node = m_graph.nodes[index];
    const std::vector<Graph::Pin> &pins = areInputs ? node.inputs : node.outputs;
    for (std::size_t i = 0; i < pins.size(); ++i) {
        const QPointF at = m_layout.pin({index, i}, areInputs);
        painter.setPen(QPen(theme.muted, 1));
        painter.setBrush(pins[i].isSpare ? theme.ground : theme.muted);
        painter.drawEllipse(at, pinRadius, pinRadius);
        const bool isShared = m_isEditable && i < (areInputs ? node.outputs : node.inputs).size();
        const double width = (m_layout.node(index).width() - 12) / (isShared ? 2 : 1);
        painter.setPen(m_isEditable || node.look == Graph::Look::Idle ? theme.muted : theme.text);
        drawText(painter, {areInputs ? at.x() + 6 : at.x() - 6 - width, at.y() - 7, width, 14},
                 areInputs ? Qt::AlignLeft : Qt::AlignRight,
                 pins[i].isSpare ? QStringLiteral("+") : pins[i].text, m_isEditable ? 9 : 11);
    }
}

void GraphView::resizeEvent(QResizeEvent * /*event*/)
{
    updateScrollBars();
}

void GraphView::mousePressEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    m_grip = event->button() == Qt::LeftButton ? pinAt(m_pointer) : std::nullopt;
    if (m_grip || event->button() == Qt::MiddleButton)
        return;
    const Graph::Node *node = nodeAt(m_pointer);
    const Graph::Wire *wire = node ? nullptr : wireAt(m_pointer);
    if (const ElementRef element = node   ? node->element
                                   : wire ? wire->element
                                          : ElementRef();
        !element.path.empty())
        emit picked(element);
}

void GraphView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF moved = event->position() - std::exchange(m_pointer, event->position());
    viewport()->setCursor(m_grip || pinAt(m_pointer) ? Qt::CrossCursor : Qt::ArrowCursor);
    if (m_grip) {
        viewport()->update();
    } else if (event->buttons() != Qt::NoButton) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - qRound(moved.x()));
        verticalScrollBar()->setValue(verticalScrollBar()->value() - qRound(moved.y()));
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Grip> held = std::exchange(m_grip, std::nullopt);
    const std::optional<Grip> dropped = pinAt(event->position());
    viewport()->update();
    if (!held || !dropped || held->isInput == dropped->isInput)
        return;
    const Graph::End from = held->isInput ? dropped->end : held->end;
    const Graph::End to = held->isInput ? held->end : dropped->end;
    emit connected({m_graph.nodes[from.node].id, m_graph.nodes[from.node].outputs[from.pin].port},
                   {m_graph.nodes[to.node].id, m_graph.nodes[to.node].inputs[to.pin].port});
}

void GraphView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom(std::pow(0.999, event->angleDelta().y()));
    else
        QAbstractScrollArea::wheelEvent(event);
}

} // namespace twinlane
