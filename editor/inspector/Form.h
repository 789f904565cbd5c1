#pragma once

#include "core/authoring/Change.h"
#include "core/profiles/Distribution.h"
#include "editor/inspector/Offers.h"

#include <QStringList>

#include <functional>

namespace twinlane {

/// How a row's text is to be stored.
enum class Writing : std::uint8_t {
    Value,    ///< Through the parameter that governs it, if there is one.
    Verbatim, ///< In the attribute itself.
};

enum class RowStyle : std::uint8_t {
    Value,
    Heading, ///< It offers what can be added to its `owners`, and what can be done with its `element`.
    Link,    ///< It leads to its `element`, which the value sums up.
    Adder,   ///< It adds a child named `attribute` to its `element`.
    Index,   ///< It leads to any child of that name, where there are too many to show.
    Curve,   ///< It plots the distribution that is its `element`.
};

/// The values that a slider may take. An infinite end is left to the slider.
struct SliderLimits {
    double min = -infinity;
    double max = infinity;
};

/// One line of the inspector. For several selected things it stands for the same line of each.
struct FormRow {
    using Writer = std::function<authoring::Change(const Project &, const std::string &text, Writing)>;

    QString section;
    QString label;
    xml::Field field;
    std::optional<std::string> value; ///< Resolved. Nothing where the selected things differ.
    std::string expression;           ///< The attribute's text, if it uses parameters.
    QStringList options;              ///< If there are any, the value is chosen from them.
    std::vector<Writer> writers;      ///< None makes the row read-only.
    QString placeholder;              ///< What an empty value means.
    bool needsProjectFile = false;    ///< Its writers expect one, and may build on each other.
    bool isSequential = false; ///< Each of its writers needs the project as the one before has left it.
    RowStyle style = RowStyle::Value;
    ElementRef element; ///< Where the value stands, if in one place.
    std::string attribute;
    std::vector<ElementRef> owners;
    int depth = 0; ///< Of a heading, below other headings.
    std::optional<SliderLimits> slider;
    bool isShare = false;       ///< Its slider is a bar.
    bool needsProfiles = false; ///< Its writers expect a project file and a profiles catalog.
    Offers offers; ///< Its menu, or what its button does, in place of what the schema would offer.
    std::optional<Distribution> curve;
};

/// What the inspector shows for a selection, made from the schema's descriptions.
struct Form {
    QString title;
    QString kind;
    std::vector<FormRow> rows;
    std::set<SourceLocation> sources; ///< Of the elements that the rows come from.
    QString note;
    QStringList commands; ///< Offered as buttons.
    ElementRef above;     ///< What the selection is a detail of, if anything.
    QString aboveTitle;
};

/// With nothing selected, the form is the scenario's, or else the road file's.
[[nodiscard]] Form formFor(const Project &project, const History &history,
                           const std::vector<ElementRef> &selection);

} // namespace twinlane
