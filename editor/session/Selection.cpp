#include "editor/session/Selection.h"

namespace twinlane {

void Selection::set(std::vector<ElementRef> elements)
{
    if (elements == m_elements)
        return;
    m_elements = std::move(elements);
    emit changed();
}

void Selection::pick(const ElementRef &element, Qt::KeyboardModifiers modifiers)
{
    std::vector<ElementRef> next =
        modifiers.testFlag(Qt::ShiftModifier) ? m_elements : std::vector<ElementRef>();
    if (std::erase(next, element) == 0)
        next.push_back(element);
    set(std::move(next));
}

std::vector<ElementRef> relocated(std::vector<ElementRef> elements, const std::map<Path, Path> &moves)
{
    for (ElementRef &element : elements) {
        if (const auto move = moves.find(element.file); move != moves.end())
            element.file = move->second.string();
    }
    return elements;
}

} // namespace twinlane
