#pragma once

#include "core/base/Files.h"
#include "core/scenario/Scenario.h"

#include <QObject>

#include <map>

namespace twinlane {

/// The one selection that every view shares. Whatever can be selected is an element of a document, or
/// another Subject.
class Selection : public QObject
{
    Q_OBJECT

public:
    [[nodiscard]] const std::vector<ElementRef> &elements() const { return m_elements; }
    [[nodiscard]] bool contains(const ElementRef &element) const
    {
        return std::ranges::count(m_elements, element) > 0;
    }

    void set(std::vector<ElementRef> elements);
    /// As a click does: with Shift it adds or removes the element, and otherwise selects it alone.
    void pick(const ElementRef &element, Qt::KeyboardModifiers modifiers);

Q_SIGNALS:
    void changed();

private:
    std::vector<ElementRef> m_elements;
};

/// The same elements, once their files have moved.
std::vector<ElementRef> relocated(std::vector<ElementRef> elements, const std::map<Path, Path> &moves);

} // namespace twinlane
